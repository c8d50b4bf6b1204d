"""Plain words for Python's own messages, where nothing more is known.

The first pattern that fits "TypeName: message" gives the words. A named group fills
the place of that name in them. A ``kind`` is a type, which is put in plain words too.
"""

from minefield.words import tr

ONE_PROMPT = tr(
    "`input` takes only one piece of text. Join the pieces with `+`, not commas."
)
# These say what to do even when the error comes from inside one of Python's modules.
FROM_MODULES = {
    r"^RecursionError": (
        tr(
            "A function called itself again and again, until Python ran out of room, "
            "about a thousand calls deep. It needs a way to stop, or a loop instead."
        )
    ),
    r"^BottomlessError": (
        tr(
            "The code made a list that holds itself, or that has lists inside lists "
            "more than 100 deep. Look for a line such as `items.append(items)`."
        )
    ),
    r"^SystemExit": tr(
        "This line ends the whole program. To leave a function, return."
    ),
    r"^IndexError.*empty": tr(
        "The list is empty, so there is nothing to take from it."
    ),
    r"empty range": (
        tr("There is no number in this range to choose. The smaller number goes first.")
    ),
    r"Sample larger than population": (
        tr("`sample` was asked for more items than there are, or for fewer than 0.")
    ),
    r"Population must be a sequence": tr(
        "`sample` needs a list. Use `list(...)` first."
    ),
    r"^TclError": tr("This needs a window of its own, and none can be opened here."),
}
WORDS = {
    r"'NoneType'|NoneType object|not NoneType|\bnot None\b|\"NoneType\"": (
        tr(
            "A value here is None, which means no value. Look at where it came from. "
            "Often that is a function with a missing return, or a call such as "
            "`append`, which changes a list and gives nothing back."
        )
    ),
    r"invalid literal for int.*: '\s*'$|convert string to float: '\s*'$": (
        tr("The text is empty, so it cannot be turned into a number.")
    ),
    r"invalid literal for int.*: (?P<value>'-?\d*\.\d+')": (
        tr(
            "`int` cannot read `{value}`, because it has a decimal point. Use `float` "
            "for that."
        )
    ),
    r"invalid literal for int.*: (?P<value>.{1,60})": (
        tr(
            "`int` needs text that is a whole number in digits, but it was given "
            "`{value}`."
        )
    ),
    r"convert string to float: (?P<value>.{1,60})": (
        tr(
            "`float` needs text that is a number, such as '2.5', but it was given "
            "`{value}`."
        )
    ),
    r"(?P<name>int|float)\(\) argument must be.* not '(?P<kind>\w+)'": (
        tr("`{name}` takes one piece of text or one number, but it was given {kind}.")
    ),
    r"string indices must be integers.*'tuple'": (
        tr("A slice has a colon between its two numbers, not a comma: `word[1:3]`.")
    ),
    r"indices must be integers.*tuple": (
        tr(
            "Square brackets take one index, not a pair. For a grid, write "
            "`grid[row][col]`. For a slice, use a colon: `items[1:3]`."
        )
    ),
    r"indices must be integers.*float|'float' object cannot be interpreted": (
        tr(
            "This needs a whole number, but got one with a decimal point. Dividing "
            "with `/` always gives a decimal point; `//` gives a whole number."
        )
    ),
    r"slice indices must be": (
        tr(
            "The two ends of a slice must be whole numbers, and not text. Dividing "
            "with `/` always gives a decimal point; `//` gives a whole number."
        )
    ),
    r"indices must be integers.* not '?(?P<kind>\w+)": (
        tr("The index in square brackets must be a whole number, but it is {kind}.")
    ),
    r"'str' object cannot be interpreted as an integer": (
        tr(
            "This needs a number, but it was given text. `int(...)` turns digits into "
            "a number, and `len(...)` counts the characters of some text."
        )
    ),
    r"'(?P<kind>list|tuple|set|dict)' object cannot be interpreted as an integer": (
        tr(
            "This needs a whole number, but it was given {kind}. `len(...)` counts "
            "its items."
        )
    ),
    r"(?:real number|number is required), not str|type str doesn't define __round": (
        tr(
            "This needs a number, but it was given text. `float(...)` turns it into "
            "one."
        )
    ),
    r"unhashable type: 'list'": (
        tr(
            "A list cannot go in a set, or be a dictionary's key. A tuple can, so use "
            "round brackets: `(row, col)`."
        )
    ),
    r"unhashable type: 'set'": (
        tr(
            "A set cannot go in a set, or be a dictionary's key. To join two sets, "
            "use `|`."
        )
    ),
    r"unhashable type: 'slice'|^KeyError: slice": tr("A dictionary cannot be sliced."),
    r"(?P<name>append|add)\(\) takes exactly one argument \([2-9]": (
        tr(
            "`{name}` takes one thing. A pair needs its own brackets too: "
            "`{name}((row, col))`."
        )
    ),
    r"input expected at most 1": ONE_PROMPT,
    r"(\w+)\(\) (got an unexpected keyword argument|takes no keyword arguments)"
    r"|invalid keyword argument": (
        tr(
            "This call gives a value by name, with `=`, but the function has no "
            "parameter of that name."
        )
    ),
    r"got multiple values for argument '(?P<name>\w+)'": (
        tr(
            "This call gives `{name}` two values: one by its place, and one by its "
            "name."
        )
    ),
    r"(?P<name>\w+)(\(\))? "
    r"(missing (\d+ )?required|takes .* given|expected .*, got \d)": (
        tr("`{name}` was called with the wrong number of values.")
    ),
    r"sequence item \d+: expected str instance, (?P<kind>\w+)": (
        tr(
            "`join` joins only text, but one item is {kind}. Turn each item into text "
            "with `str(...)` first."
        )
    ),
    r"'in <string>' requires string as left operand, not (?P<kind>\w+)": (
        tr("Only text can be `in` some text, but the value before `in` is {kind}.")
    ),
    r"(?P<name>\w+)\(\) argument (?:\d )?must be str, not (?P<kind>\w+)": (
        tr(
            "`{name}` takes only text, but it was given {kind}. `str(...)` turns that "
            "into text."
        )
    ),
    r"Unknown format code '.' for object of type '(?P<kind>\w+)'": (
        tr("The format after the colon does not suit this value, which is {kind}.")
    ),
    r"type '(function|method|builtin_function_or_method)' has no len"
    r"|'(function|method|builtin_function_or_method)' (object )?is not (a cont|iter)": (
        tr(
            "This needs the function's result. Call it, with round brackets and its "
            "values."
        )
    ),
    r"type '(?P<kind>\w+)' has no len": (
        tr("`len` counts the items in text, a list or a set, but it was given {kind}.")
    ),
    r"argument of type '(?P<kind>\w+)' is not": (
        tr("`in` looks inside text, a list or a set, but the value after it is {kind}.")
    ),
    r"(?P<name>min|max)\(\) (iterable )?arg.* empty": (
        tr(
            "`{name}` was given nothing to choose from. First ask whether there is "
            "anything."
        )
    ),
    r"'str' object does(n't| not) support item": (
        tr("Text cannot be changed in place. Make new text, with slices and `+`.")
    ),
    r"'tuple' object does(n't| not) support item": (
        tr("A tuple cannot be changed. Make a new one instead.")
    ),
    r"'(?P<kind>\w+)' object does not support item": (
        tr(
            "Square brackets can change an item of a list or a dictionary, but this "
            "is {kind}."
        )
    ),
    r"cannot unpack non-iterable (?P<kind>\w+)": (
        tr("There are several names to fill, but the value is only {kind}.")
    ),
    r"too many values to unpack \(expected (?P<wanted>\d+)": (
        tr(
            "There are {wanted} names to fill, but there are more values than that. "
            "Each name needs exactly one value."
        )
    ),
    r"not enough values to unpack \(expected (?P<wanted>\d+), got (?P<given>\d+)": (
        tr(
            "There are {wanted} names to fill, but the number of values is {given}. "
            "Each name needs exactly one value."
        )
    ),
    r"'(?P<kind>int|float|bool)' object is not iterable": (
        tr(
            "This needs several values, such as a list, but it was given {kind}. To "
            "count up to a number in a loop, use `range(...)`."
        )
    ),
    r"'(?P<kind>\w+)' object is not iterable": (
        tr("This needs several values, such as a list, but it was given {kind}.")
    ),
    r"'(builtin_function_or_method|function|method)' object is not subscriptable"
    r"|type '\w+' is not subscriptable": (
        tr(
            "Square brackets cannot be used on a function. To get its result, call it "
            "with round brackets."
        )
    ),
    r"'(?P<kind>set|dict_keys|dict_values)' object is not subscriptable": (
        tr(
            "Square brackets cannot pick from {kind}. Turn it into a list with "
            "`list(...)`."
        )
    ),
    r"'(?P<kind>\w+)' object is not subscriptable": (
        tr(
            "Square brackets pick from a list, a dictionary or text, but this value "
            "is {kind}."
        )
    ),
    r"'(?P<kind>\w+)' object is not callable": (
        tr("Round brackets call a function, but this value is {kind}.")
    ),
    r"(?:operand.*: |instances of )'(?P<kind>\w+)' and '(?P<other_kind>\w+)'": (
        tr("A sign does not work between {kind} and {other_kind}.")
    ),
    r"bad operand type for .*: '(?P<kind>\w+)'": (
        tr(
            "This needs a number, but it was given {kind}. If it is a `+` or a `-`, "
            "look for a missing value or an extra comma before it."
        )
    ),
    r"(?P<name>__str__|__repr__)\S* (returned non-string|must return)": (
        tr("`{name}` must return text. Printing the text is not enough.")
    ),
    r"__init__\(\) should return None": tr("`__init__` must not return a value."),
    r"changed size during iteration": (
        tr(
            "The loop changes the very thing that it is going through. Collect the "
            "changes somewhere else."
        )
    ),
    r"list\.remove\(x\): x not in list": (
        tr(
            "`remove` did not find that item in the list. If it may be missing, ask "
            "with `in` first."
        )
    ),
    r"^ValueError: (.* not in (list|tuple)|substring not found)": (
        tr(
            "`index` did not find what it was looking for. If that may be missing, "
            "ask with `in` first."
        )
    ),
    r"^ValueError: empty separator": (
        tr("`split` cannot split at empty text. `list(word)` gives a word's letters.")
    ),
    r"arg 3 must not be zero|step cannot be zero": tr("The step cannot be 0."),
    r"math domain error|expected a (nonnegative|positive) input": (
        tr(
            "This function has no answer for that number. For example, a number below "
            "0 has no square root."
        )
    ),
    r"^KeyError: 'pop from an empty": tr(
        "The set is empty, so there is nothing to take."
    ),
    r"^KeyError: (?P<key>.{1,60})": (
        tr(
            "`{key}` is not in that set or dictionary. If it may be missing, ask with "
            "`in` first."
        )
    ),
    r"^IndexError: Replacement index": tr(
        "There are more `{}` than `format` has values."
    ),
    r"^IndexError": (
        tr(
            "An index is past the end of its list or text. Counting starts at 0, so "
            "the last place is one less than the length."
        )
    ),
    r"^ZeroDivisionError": tr("This divides by zero, which has no answer."),
    r"^OverflowError|Exceeds the limit": tr(
        "A number has grown too large for this step."
    ),
    r"^FileNotFoundError.*: (?P<name>.{1,80})": (
        tr(
            "There is no file called `{name}` here. Check its name. To read a file, "
            "it must exist first."
        )
    ),
    r"operation on closed file": (
        tr(
            "The file is already closed. A file closes at the end of its `with` "
            "block, or at `close()`. Use it before that."
        )
    ),
    r"not writable": (
        tr(
            'The file was opened for reading. To write, open it with "w", or with "a" '
            "to add to its end."
        )
    ),
    r"not readable": tr('The file was opened for writing. To read, open it with "r".'),
    r"invalid mode|exactly one of create/read": (
        tr('The second value for `open` must be a mode, such as "r", "w" or "a".')
    ),
    r"^AttributeError: '(?P<kind>\w+)' object has no attribute '(?P<name>\w+)'": (
        tr("A value here is {kind}, which has no `.{name}`.")
    ),
    r"^NameError: name '(?P<name>\w+)'": tr("Python does not know the name `{name}`."),
    r"^AssertionError": tr("The condition after `assert` was false."),
}
