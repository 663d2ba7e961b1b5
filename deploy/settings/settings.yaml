# Settings of the compose file's workers, over the defaults in config/settings/.
# The whole folder is mounted, so data files go beside this one:
#
# datasets:
#   funds: {data: fund_data.json, fees: fund_fees.json, net_assets_unit: 10000}
