datasets:
  funds: {data: fund_data.json, fees: fund_fees.json, net_assets_unit: 1}
