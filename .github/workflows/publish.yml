name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # The only gate, and the same command as on a teacher's own computer.
      - name: Build the site
        run: |
          make set-up
          .venv/bin/minefield build --zip _build/course.zip \
            --scorm _build/course-scorm.zip --scorm-2004 _build/course-scorm-2004.zip
      - name: Keep the zip for a school server
        uses: actions/upload-artifact@v7
        with:
          name: course-zip
          path: _build/course.zip
      # Not zipped again, so that what a teacher downloads is what the platform wants.
      - name: Keep the SCORM 1.2 package
        uses: actions/upload-artifact@v7
        with:
          path: _build/course-scorm.zip
          archive: false
      - name: Keep the SCORM 2004 package
        uses: actions/upload-artifact@v7
        with:
          path: _build/course-scorm-2004.zip
          archive: false
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
