"""Plain words for Python's own messages, where nothing more is known.

The first pattern that fits "TypeName: message" gives the words. In them, a group
written as <1> is the name of a type, which is put in plain words too.
"""

ONE_PROMPT = (
    "`input` takes only one piece of text. Join the pieces with `+`, not commas."
)
_WHOLE = "Dividing with `/` always gives a decimal point; `//` gives a whole number."
# These say what to do even when the error comes from inside one of Python's modules.
FROM_MODULES = {
    r"^RecursionError": (
        "A function called itself again and again, until Python ran out of room, "
        "about a thousand calls deep. It needs a way to stop, or a loop instead."
    ),
    r"^BottomlessError": (
        "The code made a list that holds itself, or that has lists inside lists more "
        "than 100 deep. Look for a line such as `items.append(items)`."
    ),
    r"^SystemExit": "This line ends the whole program. To leave a function, return.",
    r"^IndexError.*empty": "The list is empty, so there is nothing to take from it.",
    r"empty range": (
        "There is no number in this range to choose. The smaller number goes first."
    ),
    r"Sample larger than population": (
        "`sample` was asked for more items than there are, or for fewer than 0."
    ),
    r"Population must be a sequence": "`sample` needs a list. Use `list(...)` first.",
    r"^TclError": "This needs a window of its own, and none can be opened here.",
}
WORDS = {
    r"'NoneType'|NoneType object|not NoneType|\bnot None\b|\"NoneType\"": (
        "A value here is None, which means no value. Look at where it came from. "
        "Often that is a function with a missing return, or a call such as `append`, "
        "which changes a list and gives nothing back."
    ),
    r"invalid literal for int.*: '\s*'$|convert string to float: '\s*'$": (
        "The text is empty, so it cannot be turned into a number."
    ),
    r"invalid literal for int.*: ('-?\d*\.\d+')": (
        r"`int` cannot read `\1`, because it has a decimal point. Use `float` for that."
    ),
    r"invalid literal for int.*: (.{1,60})": (
        r"`int` needs text that is a whole number in digits, but it was given `\1`."
    ),
    r"convert string to float: (.{1,60})": (
        r"`float` needs text that is a number, such as '2.5', but it was given `\1`."
    ),
    r"(int|float)\(\) argument must be.* not '(\w+)'": (
        r"`\1` takes one piece of text or one number, but it was given <2>."
    ),
    r"string indices must be integers.*'tuple'": (
        "A slice has a colon between its two numbers, not a comma: `word[1:3]`."
    ),
    r"indices must be integers.*tuple": (
        "Square brackets take one index, not a pair. For a grid, write "
        "`grid[row][col]`. For a slice, use a colon: `items[1:3]`."
    ),
    r"indices must be integers.*float|'float' object cannot be interpreted": (
        f"This needs a whole number, but got one with a decimal point. {_WHOLE}"
    ),
    r"slice indices must be": (
        f"The two ends of a slice must be whole numbers, and not text. {_WHOLE}"
    ),
    r"indices must be integers.* not '?(\w+)": (
        "The index in square brackets must be a whole number, but it is <1>."
    ),
    r"'str' object cannot be interpreted as an integer": (
        "This needs a number, but it was given text. `int(...)` turns digits "
        "into a number, and `len(...)` counts the characters of some text."
    ),
    r"'(list|tuple|set|dict)' object cannot be interpreted as an integer": (
        "This needs a whole number, but it was given <1>. `len(...)` counts its items."
    ),
    r"(?:real number|number is required), not str|type str doesn't define __round": (
        "This needs a number, but it was given text. `float(...)` turns it into one."
    ),
    r"unhashable type: 'list'": (
        "A list cannot go in a set, or be a dictionary's key. A tuple can, so use "
        "round brackets: `(row, col)`."
    ),
    r"unhashable type: 'set'": (
        "A set cannot go in a set, or be a dictionary's key. To join two sets, use `|`."
    ),
    r"unhashable type: 'slice'|^KeyError: slice": "A dictionary cannot be sliced.",
    r"(append|add)\(\) takes exactly one argument \([2-9]": (
        r"`\1` takes one thing. A pair needs its own brackets too: `\1((row, col))`."
    ),
    r"input expected at most 1": ONE_PROMPT,
    r"(\w+)\(\) (got an unexpected keyword argument|takes no keyword arguments)"
    r"|invalid keyword argument": (
        "This call gives a value by name, with `=`, but the function has no parameter "
        "of that name."
    ),
    r"got multiple values for argument '(\w+)'": (
        r"This call gives `\1` two values: one by its place, and one by its name."
    ),
    r"(\w+)(\(\))? (missing (\d+ )?required|takes .* given|expected .*, got \d)": (
        r"`\1` was called with the wrong number of values."
    ),
    r"sequence item \d+: expected str instance, (\w+)": (
        "`join` joins only text, but one item is <1>. Turn each item into text with "
        "`str(...)` first."
    ),
    r"'in <string>' requires string as left operand, not (\w+)": (
        "Only text can be `in` some text, but the value before `in` is <1>."
    ),
    r"(\w+)\(\) argument (?:\d )?must be str, not (\w+)": (
        r"`\1` takes only text, but it was given <2>. `str(...)` turns that into text."
    ),
    r"Unknown format code '.' for object of type '(\w+)'": (
        "The format after the colon does not suit this value, which is <1>."
    ),
    r"type '(function|method|builtin_function_or_method)' has no len"
    r"|'(function|method|builtin_function_or_method)' (object )?is not (a cont|iter)": (
        "This needs the function's result. Call it, with round brackets and its values."
    ),
    r"type '(\w+)' has no len": (
        "`len` counts the items in text, a list or a set, but it was given <1>."
    ),
    r"argument of type '(\w+)' is not": (
        "`in` looks inside text, a list or a set, but the value after it is <1>."
    ),
    r"(min|max)\(\) (iterable )?arg.* empty": (
        r"`\1` was given nothing to choose from. First ask whether there is anything."
    ),
    r"'str' object does(n't| not) support item": (
        "Text cannot be changed in place. Make new text, with slices and `+`."
    ),
    r"'tuple' object does(n't| not) support item": (
        "A tuple cannot be changed. Make a new one instead."
    ),
    r"'(\w+)' object does not support item": (
        "Square brackets can change an item of a list or a dictionary, but this is <1>."
    ),
    r"cannot unpack non-iterable (\w+)": (
        "There are several names to fill, but the value is only <1>."
    ),
    r"too many values to unpack \(expected (\d+)": (
        r"There are \1 names to fill, but there are more values than that. "
        "Each name needs exactly one value."
    ),
    r"not enough values to unpack \(expected (\d+), got (\d+)": (
        r"There are \1 names to fill, but the number of values is \2. "
        "Each name needs exactly one value."
    ),
    r"'(int|float|bool)' object is not iterable": (
        "This needs several values, such as a list, but it was given <1>. "
        "To count up to a number in a loop, use `range(...)`."
    ),
    r"'(\w+)' object is not iterable": (
        "This needs several values, such as a list, but it was given <1>."
    ),
    r"'(builtin_function_or_method|function|method)' object is not subscriptable"
    r"|type '\w+' is not subscriptable": (
        "Square brackets cannot be used on a function. To get its result, call it with "
        "round brackets."
    ),
    r"'(set|dict_keys|dict_values)' object is not subscriptable": (
        "Square brackets cannot pick from <1>. Turn it into a list with `list(...)`."
    ),
    r"'(\w+)' object is not subscriptable": (
        "Square brackets pick from a list, a dictionary or text, but this value is <1>."
    ),
    r"'(\w+)' object is not callable": (
        "Round brackets call a function, but this value is <1>."
    ),
    r"(?:operand.*: |instances of )'(\w+)' and '(\w+)'": (
        "A sign does not work between <1> and <2>."
    ),
    r"bad operand type for .*: '(\w+)'": (
        "This needs a number, but it was given <1>. If it is a `+` or a `-`, look for "
        "a missing value or an extra comma before it."
    ),
    r"(__str__|__repr__)\S* (returned non-string|must return)": (
        r"`\1` must return text. Printing the text is not enough."
    ),
    r"__init__\(\) should return None": "`__init__` must not return a value.",
    r"changed size during iteration": (
        "The loop changes the very thing that it is going through. "
        "Collect the changes somewhere else."
    ),
    r"list\.remove\(x\): x not in list": (
        "`remove` did not find that item in the list. If it may be missing, ask with "
        "`in` first."
    ),
    r"^ValueError: (.* not in (list|tuple)|substring not found)": (
        "`index` did not find what it was looking for. If that may be missing, ask "
        "with `in` first."
    ),
    r"^ValueError: empty separator": (
        "`split` cannot split at empty text. `list(word)` gives a word's letters."
    ),
    r"arg 3 must not be zero|step cannot be zero": "The step cannot be 0.",
    r"math domain error|expected a (nonnegative|positive) input": (
        "This function has no answer for that number. For example, a number below 0 "
        "has no square root."
    ),
    r"^KeyError: 'pop from an empty": "The set is empty, so there is nothing to take.",
    r"^KeyError: (.{1,60})": (
        r"`\1` is not in that set or dictionary. If it may be missing, ask with `in` "
        "first."
    ),
    r"^IndexError: Replacement index": "There are more `{}` than `format` has values.",
    r"^IndexError": (
        "An index is past the end of its list or text. Counting starts at 0, "
        "so the last place is one less than the length."
    ),
    r"^ZeroDivisionError": "This divides by zero, which has no answer.",
    r"^OverflowError|Exceeds the limit": "A number has grown too large for this step.",
    r"^FileNotFoundError.*: (.{1,80})": (
        r"There is no file called `\1` here. Check its name. To read a file, it must "
        "exist first."
    ),
    r"operation on closed file": (
        "The file is already closed. A file closes at the end of its `with` block, or "
        "at `close()`. Use it before that."
    ),
    r"not writable": (
        'The file was opened for reading. To write, open it with "w", or with "a" to '
        "add to its end."
    ),
    r"not readable": 'The file was opened for writing. To read, open it with "r".',
    r"invalid mode|exactly one of create/read": (
        'The second value for `open` must be a mode, such as "r", "w" or "a".'
    ),
    r"^AttributeError: '(\w+)' object has no attribute '(\w+)'": (
        r"A value here is <1>, which has no `.\2`."
    ),
    r"^NameError: name '(\w+)'": r"Python does not know the name `\1`.",
    r"^AssertionError": "The condition after `assert` was false.",
}
