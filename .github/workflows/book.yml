name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Build the site and test everything
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
          include-hidden-files: true

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  colab:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: colab
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Replace the colab branch with notebooks that install the library
        run: |
          PYTHONPATH=lib python3 -B -m toypoker.site.repository "$RUNNER_TEMP/colab"
          git switch --orphan colab
          cp -r "$RUNNER_TEMP/colab/book" .
          git add book
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com \
            commit --message "Notebooks for Colab, made from $GITHUB_SHA"
          git push --force origin colab
