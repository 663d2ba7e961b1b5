# Settings of all workers, over the defaults in config/settings/. A change rolls the pods.
#
# datasets:
#   funds: {data: /data/fund_data.json, fees: /data/fund_fees.json, net_assets_unit: 10000}
# search:
#   searxng_url: http://searxng:8080
