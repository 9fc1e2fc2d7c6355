"""Reads spreadsheets, from bytes to judged readings. It knows no chat: errors and questions are data."""
