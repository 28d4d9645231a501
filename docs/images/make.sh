#!/usr/bin/env bash
# Makes the pictures in the docs. Needs poppler, ImageMagick and Python.
set -euo pipefail
cd "$(dirname "$0")/../.."
cargo build --release --quiet
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# page SPEC PAGE: renders one page of a book to the next numbered picture.
count=10
page() {
  rm -f "$work"/*.pdf
  target/release/puzzlebook build "$1" --quiet -o "$work/book.pdf"
  pdftoppm -r 200 -png -f "$2" -l "$2" -singlefile "$work/book.pdf" "$work/$((count += 1))"
}

# sheet NAME COLUMNS WIDTH: joins the pictures so far.
sheet() {
  montage "$work"/*.png -tile "$2x" -background '#d9dde2' -geometry "$3x+8+8" png:- |
    convert - -dither None -colors 128 -strip "png8:docs/images/$1.png"
  rm "$work"/*.png
}

books=templates/books
page $books/activity.toml 1
page $books/activity.toml 10
page $books/activity.toml 22
page $books/experts.toml 17
page $books/first.toml 17
page $books/spelling.toml 1
page $books/kdp.toml 41
page $books/first.toml 24
sheet pages 4 400

for number in $(seq 9); do page examples/gallery.toml "$number"; done
sheet gallery 3 620

python3 benches/plot.py
