"""Mark a class: open what was handed in, check each answer again, fill in a sheet."""
