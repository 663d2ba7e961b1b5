# The columns of prices.csv that name a product, and what heads a column of products in a text.
name_columns: [Product]
code_columns: [SKU]
headers: ['products?', 'items?', 'models?']
others: [delivery, assembly]   # have a price, and are no products

fields:
  price:
    title: price
    unit: USD
    columns: [List price]
    words: ['(?:list |unit )?prices?', priced, 'costs?', sells for]
    tolerance: 0
  weight:
    title: weight
    unit: kg
    columns: [Weight]
    words: [weight, weighs, weighing]
    tolerance: 0.1
  warranty:
    title: warranty
    unit: year
    columns: [Warranty]
    words: [warranty]
    tolerance: 0
  stock:
    title: stock
    unit: number
    columns: [In stock]
    words: [in stock, stock]
