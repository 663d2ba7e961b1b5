datasets:
  funds: {data: funds.json}
