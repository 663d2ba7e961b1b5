"""The stages by which `Document` reads a text.

`markup` takes out inline markup and `blocks` finds the structure. On first need `outline` makes
sentences: of prose through `lines`, `wrapping`, `paragraphs` and `prose`, of tables through `rows`,
and of JSON through `fields`.
"""
