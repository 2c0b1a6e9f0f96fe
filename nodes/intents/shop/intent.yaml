title: {en: Shopping, zh: 导购}
complexity: simple
plan:
  - {id: t1, tool: shop}
