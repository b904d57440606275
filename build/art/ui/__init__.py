"""The interface's pictures: sheets to write on, marks to tint, tokens to count, and the title.
Sheets are stretched as nine-slices, so all their character sits in their borders."""
