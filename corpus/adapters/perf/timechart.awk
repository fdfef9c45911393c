# Turns the shapes of a timechart into lines: ROW START LENGTH KIND TEXT.
function number(name) {
	match($0, " " name "=\"[^\"]*")
	return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3) + 0
}

function content(text) {
	text = $0
	gsub(/<[^>]*>/, "", text)
	sub(/^#/, "cpu", text)
	return text
}

function row_at(y) {
	return int(y / ROW_HEIGHT)
}

function shape(row, start, size, text) {
	printf "%d %.1f %.1f %s\n", row, start, size, text
}

# Input hangs from the top of its row and output stands on the bottom, each in half of the bar.
function transfer(y, height, quarters) {
	quarters = 8 * height / BAR_HEIGHT
	return (y % ROW_HEIGHT ? " out" : " in") " height=" height \
		(quarters > 0.9 && quarters < 3.1 ? sprintf(" %.0f/4", quarters) : "")
}

BEGIN { ROW_HEIGHT = 30; BAR_HEIGHT = 25 }
/^<\/g>/ { left = top = other_row = interrupt_drawn = 0; title = "" }
/^<g transform=[^>]*>$/ { split($0, at, /[(,)]/); left = at[2]; top = at[3] }
/^<title>/ { title = content() }
/^<rect/ && top + number("y") > 0 && !/"(cpu|process3)"/ {
	kind = $0
	sub(/.*class="/, "", kind)
	sub(/".*/, "", kind)
	shape(row_at(top + number("y")), left + number("x"), number("width"),
		kind " " title (kind ~ /disk|net|error/ ? transfer(number("y"), number("height")) : ""))
}
/^<text x="[^"]*" y="[^"]*">.*:/ { shape(row_at(number("y")), number("x"), 0, "label " content()) }

# A CPU has two rows, and its frequency is a line anywhere in them, followed by its text.
/^<line.*"pstate"/ { cpu_row = 2 * int((row_at(number("y1")) - 1) / 2) + 1; from = number("x1"); to = number("x2") }
/hz<|>Turbo</ && to > from { shape(cpu_row, from, to - from, "frequency " content()) }

# A wake-up is a line between two rows, with a dot at the waker.
/^<line.*32,255,32/ { other_row = row_at(number("y1")) + row_at(number("y2")) }
/^<circle.*32,255,32/ {
	shape(row_at(number("cy")), number("cx"), 0, "wakes " (title ? title : "row " other_row - row_at(number("cy"))))
}
/^<circle.*255,128,128/ && !interrupt_drawn++ { shape(row_at(number("cy")), number("cx"), 0, "interrupt") }
