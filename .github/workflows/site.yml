# Publishes the static site on GitHub Pages. See docs/site.md. This workflow has not been run.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      rules:
        description: The preset that New game starts with
        default: Shanghai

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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements.lock .
      - run: scorekeeper site _site --rules "$RULES"
        env:
          RULES: ${{ inputs.rules }}
      - uses: actions/upload-pages-artifact@v3
      - uses: actions/deploy-pages@v4
        id: deploy
