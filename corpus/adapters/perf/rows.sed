# The rows of a table, without its headings, the lines that draw a tree, or an address's leading zeros.
/^#/d
s/|/ /g
s/---*/ /g
s/ 0x00*\([0-9a-f]\)/ 0x\1/g
