# Publishes the web app on GitHub Pages. This has been linted, but never run.
name: web

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup default 1.95.0 && web/build && cp web/dist/puzzlebook.html web/dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist/site
      - id: deploy
        uses: actions/deploy-pages@v5
