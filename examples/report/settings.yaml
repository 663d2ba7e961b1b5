datasets:
  funds: {data: funds.csv}
