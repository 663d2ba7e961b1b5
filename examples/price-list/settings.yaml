datasets:
  prices: {data: prices.csv, profile: profile.yaml}
