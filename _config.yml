title: Poker Toy Games
author: the Poker Toy Games authors
copyright: "2026"
logo: book/favicon.svg
only_build_toc_files: true
exclude_patterns: [".*", "**/.ipynb_checkpoints", _build, docs, lib, node_modules, tests, translations, README.md]

execute:
  execute_notebooks: force
  timeout: 300
  stderr_output: error

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

html:
  favicon: book/favicon.svg
  home_page_in_navbar: true

sphinx:
  extra_extensions:
    - sphinx_exercise
    - sphinx.ext.autodoc
    - sphinx.ext.githubpages # writes .nojekyll, without which GitHub Pages drops _static from a branch
    - toypoker.site.extension
  recursive_update: true
  config:
    language: en
    myst_heading_anchors: 3
    # Otherwise a solution's title is a link to its exercise, and a click on it does not open the solution.
    exercise_style: solution_follow_exercise
    autodoc_member_order: bysource
    autodoc_typehints: none
    add_module_names: false
    default_role: literal
    nb_merge_streams: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [[html, text/html, 5]]
    # The menu's optional features would fetch files from elsewhere.
    mathjax3_config: { options: { enableMenu: false } }
    html_context: { default_mode: auto }
    html_theme_options:
      logo: { text: Poker Toy Games }
      navbar_persistent: []
      article_header_end: [language-switch.html, code-switch.html, article-header-buttons.html]
      use_fullscreen_button: false
      show_toc_level: 2
