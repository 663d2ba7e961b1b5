# Tables of record, by the name that an event gives as `dataset`. Each takes:
#   data             a JSON, CSV or Excel file, or a list of them
#   fees             likewise; needless when `data` holds the fees
#   net_assets_unit  won per stored unit of net assets; needless when the header names its unit
#   profile          `funds`; `auto`, to work it out from the file; or the path of a profile of your own
#   encoding         of a CSV that is not UTF-8, such as cp949
#   sheet            of a workbook that has several
# A file may be {path, net_assets_unit, cumulative, encoding, sheet}, where it differs from the rest.
datasets: {}

reports:
  folder: reports           # written reports are saved beneath it, and nowhere else
  reload_s: 1               # how often, at most, the data files are looked at for a change
  max_characters: 1000000   # a longer report is held
  max_figures: 100000       # a report with more numbers of any kind is held
  max_findings: 5000        # a report with more is held
  max_urls: 100             # a report that cites more is held
  max_comparisons: 500      # figures that agree are listed in the verdict up to this number, then counted
  check_urls: true          # fetch cited pages; if false, they go under `unchecked`
