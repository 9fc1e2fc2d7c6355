"""Reads spreadsheets, from bytes to judged readings. It knows no chat: errors and questions are data.

Throughout the package, a `place` is a column's index, and a row's `number` is the one that a spreadsheet shows. `blank`
is an empty `Reading`, from which each attempt starts with `afresh()`.
"""
