#!/usr/bin/env bash
# Makes the pictures in the docs. Needs poppler, ImageMagick, Python, Chromium and `web/build`.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ -v PUZZLEBOOK ]] || cargo build --release --quiet
command=${PUZZLEBOOK:-target/release/puzzlebook}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# page SPEC PAGE: renders one page of a book to the next numbered picture.
count=10
page() {
  rm -f "$work"/*.pdf
  "$command" build "$1" --quiet -o "$work/book.pdf"
  pdftoppm -r 200 -png -f "$2" -l "$2" -singlefile "$work/book.pdf" "$work/$((count += 1))"
}

# front SPEC: the same for its front cover.
front() {
  "$command" export "$1" --what listing --format png -o "$work/listing" 2>/dev/null
  mv "$work/listing/listing-front.png" "$work/$((count += 1)).png"
}

# spec TEXT: writes a spec, and gives its name.
spec() {
  printf '%b' "$1" >"$work/spec.toml"
  echo "$work/spec.toml"
}

# sheet NAME COLUMNS WIDTH: joins the pictures so far.
sheet() {
  montage "$work"/*.png -tile "$2x" -background '#d9dde2' -geometry "$3x+8+8" png:- |
    convert - -dither None -colors 250 -strip "png8:docs/images/$1.png"
  rm "$work"/*.png
}

books=templates/books
front $books/big-activity.toml
for number in 34 22 23 67 38; do page $books/big-activity.toml $number; done
front $books/variety.toml
for number in 27 47 57 74 123; do page $books/variety.toml $number; done
sheet pages 6 300

for number in $(seq 15); do page examples/gallery.toml "$number"; done
sheet gallery 5 400

for layout in panel bold full quiet clear modern; do
  front "$(spec "$(sed "s/^layout = .*/layout = \"$layout\"/" $books/activity.toml)")"
done
sheet covers 6 260

solved='format = 2\n[book]\nseed = 1\n[solutions]\nplace = "next"\n[[section]]\ncount = 1\n'
for keys in "shape = 'fish'\nwords.topic = 'ocean'" "message = 'Well done'\nwords.topic = 'farm'"; do
  for number in 1 2; do page "$(spec "${solved}kind = 'wordsearch'\n$keys")" $number; done
done
sheet word-searches 4 400

for keys in "style = 'american'\nsize = 11" "style = 'british'" "words.topic = 'space'"; do
  page "$(spec "${solved}kind = 'crossword'\n$keys")" 1
done
page "$(spec "${solved}kind = 'codeword'\nlevel = 'easy'")" 1
sheet crosswords 4 400

for keys in "kind = 'wordsearch'\nwords.topic = 'space'" "kind = 'missing-letters'\nwords.topic = 'ocean'" \
  "kind = 'scramble'\nlevel = 'easy'\nclues = false\nmessage = 'Well done'\nwords.topic = 'farm'"; do
  page "$(spec "$solved$keys")" 1
done
page "$(spec "${solved/count = 1/count = 2\\nper_page = 2}kind = 'cryptogram'")" 1
sheet word-puzzles 4 400

sheets='format = 2\n[book]\nseed = 1\n[worksheet]\n[[section]]\n'
for number in 1 2; do page "$(spec "${solved/count = 1/count = 2\\nper_page = 2}kind = 'cryptogram'")" $number; done
for age in 9 6; do page "$(spec "${sheets}kind = 'cryptogram'\nage = $age\ntexts.topic = 'riddles'")" 1; done
sheet cryptograms 4 400

for keys in "words.topic = 'ocean'" "age = 5"; do page "$(spec "${sheets}kind = 'match'\n$keys")" 1; done
for number in 1 2; do page "$(spec "${sheets}kind = 'bingo'\ncount = 4\nper_page = 4\nquestions.times = [3, 4, 6]")" $number; done
sheet matching-and-bingo 4 400

kids='format = 2\n[book]\nseed = 1\n[style]\ntheme = "kids"\ncolour = true\n[[section]]\ncount = 1\nage = 6\n'
page "$(spec "${kids}kind = 'dot-to-dot'\npicture = 'turtle'")" 1
page "$(spec "${kids}kind = 'look-and-find'\npictures = 'sea'")" 1
page "$(spec "${kids}kind = 'colouring'\npicture = 'owl'")" 1
page "$(spec "${kids}kind = 'crossword'\npicture = 'farm'")" 1
sheet pictures 4 400

page "$(spec "${kids}pictures = 'mouse'")" 1
for keys in "grid = 'circle'\nlevel = 'medium'" "shape = 't-rex'\nsize = 26" "size = 8\ntrail.word = 'BECAUSE'"; do
  page "$(spec "$solved$keys")" 1
done
sheet mazes 4 400

for number in 1 3 12 22; do page examples/first-book.toml $number; done
sheet first-book 4 400

front $books/large-words.toml
page $books/large-words.toml 9
for number in 8 9; do page $books/easy-crosswords.toml $number; done
sheet large-print 4 400

for number in 1 3; do page $books/birthday.toml $number; done
page "$(spec "${kids/age = 6/age = 10}heading = 'Happy birthday, Mia!'\npictures = 'balloon'\nshape = { text = 'MIA', fill = true }")" 1
page $books/gift-crossword.toml 1
sheet gift-books 4 400

page "$(spec "${sheets}kind = 'wordsearch'\nwords.topic = 'ocean'")" 1
class="format = 2\n[book]\nseed = 1\n[solutions]\nplace = 'back'\n[worksheet]\npupils = ['Ada Reed', 'Jo Park', 'Sam Lee', 'Eva Cruz']\n"
for number in 1 2 5; do page "$(spec "${class}[[section]]\ntrail = { sums = ['+', '-'], up_to = 20 }")" $number; done
sheet worksheets 4 400

for number in 1 2 7 8; do page $books/term.toml $number; done
sheet terms 4 400

page $books/sudoku.toml 40
page "$(spec "${solved}kind = 'sudoku'\nvariant = 'killer'")" 1
page $books/kids-sudoku.toml 5
page $books/sudoku.toml 6
sheet sudoku 4 400

for kind in sudoku nonogram kakuro calcudoku; do page "$(spec "${solved}kind = '$kind'")" 1; done
sheet logic 4 400

(cd web && npx tsx scripts/screenshot.ts "$work/10.png")
sheet web 1 1280

python3 benches/plot.py
