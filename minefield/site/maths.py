"""Write formulas as MathML. Sphinx's own way loads a script from another host."""

from html import escape

from docutils import nodes
from docutils.utils.math import MathError
from docutils.utils.math.latex2mathml import tex2mathml
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.math import get_node_equation_number
from sphinx.writers.html5 import HTML5Translator

logger = logging.getLogger(__name__)


def _formula(node: nodes.Element, tex: str, is_block: bool) -> str:
    try:
        mathml = tex2mathml(tex, as_block=is_block)
    except MathError as error:
        logger.warning("this formula cannot be shown: %s", error, location=node)
        mathml = escape(tex)
    # A notebook is given the TeX.
    return f'<span class="formula" data-tex="{escape(tex)}">{mathml}</span>'


def _inline(translator: HTML5Translator, node: nodes.math) -> None:
    translator.body.append(_formula(node, node.astext(), is_block=False))
    raise nodes.SkipNode


def _block(translator: HTML5Translator, node: nodes.math_block) -> None:
    translator.body.append(translator.starttag(node, "div", CLASS="math"))
    if node.get("number"):
        number = get_node_equation_number(translator, node)
        translator.body.append(f'<span class="eqno">({number})</span>')
    for tex in filter(str.strip, node.astext().split("\n\n")):
        translator.body.append(_formula(node, tex.strip(), is_block=True))
    translator.body.append("</div>")
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("mathml", (_inline, None), (_block, None))
