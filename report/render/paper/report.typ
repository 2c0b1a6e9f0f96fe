// Sets the parts that pdf.py gives. Every string of the report is shown as text, and none is evaluated.
#let report = json("report.json")
#let colour(name) = rgb(report.colours.at(name))
#let chinese = report.language == "zh"
#let fonts = report.fonts
// In Chinese, quotation marks and dashes come from the Chinese font.
#let latin = fonts.sans.map(name => if chinese and name not in fonts.chinese { (name: name, covers: "latin-in-cjk") } else { name })

#set document(title: report.title)
#set text(
  font: latin + fonts.chinese, size: 10pt, fill: colour("ink"), lang: report.language,
  region: if chinese { "cn" }, top-edge: 0.78em, bottom-edge: -0.22em, hyphenate: false, ligatures: false,
)
#set par(leading: if chinese { 0.6em } else { 0.45em }, spacing: 8pt)
#set block(spacing: 8pt)
#set page(paper: "a4", margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: context {
  set text(size: 7.5pt, fill: colour("muted"))
  grid(columns: (1fr, auto), gutter: 12pt, report.footer, counter(page).display("1 / 1", both: true))
})
#show heading: set text(size: 10pt)
#show heading: set block(above: 0pt, below: 0pt)

#let mono = text.with(font: fonts.mono + fonts.chinese)

#let words(item) = {
  let body = item.text.map(piece => text(piece)).join(box())
  if "code" in item { body = mono(size: 0.9em, body) }
  if "bold" in item { body = strong(body) }
  if "italic" in item { body = emph(body) }
  if "colour" in item { body = text(fill: colour(item.colour), body) }
  if "link" in item { body = link(item.link, text(fill: colour("accent"), body)) }
  if "source" in item {
    let mark = text(size: 7pt, baseline: -2pt, weight: "regular", fill: colour("accent"), body)
    body = h(1pt) + link(label("source" + str(item.source)), mark)
  }
  body
}
#let line-of(items) = [#items.map(words).join()]

#let styled(part) = {
  let body = line-of(part.line)
  let headed(level, size) = heading(level: level, text(size: size, body))
  let quiet = text.with(size: 8pt, fill: colour("muted"))
  let style = part.style
  if style == "title" {
    block(below: 16pt, width: 100%, inset: (bottom: 10pt), stroke: (bottom: 1.5pt + colour("accent")), headed(1, 20pt))
  } else if style == "heading" {
    let rule = (bottom: 0.5pt + colour("rule"))
    block(above: 22pt, below: 10pt, sticky: true, width: 100%, inset: (bottom: 5pt), stroke: rule, headed(2, 13.5pt))
  } else if style == "subheading" {
    block(above: 16pt, below: 7pt, sticky: true, headed(3, 10.5pt))
  } else if style == "source" {
    [#block(above: 13pt, below: 4pt, sticky: true, text(size: 9pt, weight: "bold", body))#label("source" + str(part.anchor))]
  } else if style == "label" {
    block(below: 5pt, sticky: true, strong(body))
  } else if style == "value" {
    block(spacing: 5pt, text(size: 15pt, weight: "bold", body))
  } else if style in ("small", "lead") {
    block(spacing: 4pt, sticky: style == "lead", quiet(body))
  } else if style == "caption" {
    block(above: 5pt, below: 14pt, quiet(body))
  } else if style == "code" {
    block(above: 5pt, width: 100%, inset: 6pt, radius: 2pt, fill: colour("wash"), mono(size: 6.5pt, fill: colour("muted"), body))
  } else {
    par(body)
  }
}

#let tabled(part) = {
  set text(size: if part.small { 7.5pt } else { 8.5pt }, number-width: "tabular")
  set par(leading: 0.3em)
  let (header, ..rows) = part.rows
  block(breakable: not part.short, sticky: part.short and part.at("captioned", default: false), table(
    columns: part.widths.map(share => share * 100%),
    inset: (x: 4.5pt, y: if part.small { 3pt } else { 4.5pt }),
    align: (x, y) => (if part.numeric.at(x) { right } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (x, y) => (bottom: 0.4pt + colour("rule")),
    fill: (x, y) => if y == 0 and not part.small { colour("wash") },
    table.header(..header.map(cell => text(weight: "bold", size: 0.92em, fill: colour("muted"), line-of(cell)))),
    ..rows.zip(part.tall.slice(1)).map(((row, tall)) => row.map(cell => table.cell(breakable: tall, line-of(cell)))).flatten(),
  ))
}

#let set-parts(parts) = for part in parts {
  if part.kind == "text" {
    styled(part)
  } else if part.kind == "items" {
    block(for (mark, item) in part.items {
      let marker = box(width: if mark.len() > 3 { auto } else if mark == "•" { 5pt } else { 11pt }, text(fill: colour("muted"), mark))
      block(spacing: 5pt, list(marker: marker, body-indent: 5pt, set-parts(item)))
    })
  } else if part.kind == "box" {
    let rule = (left: 2pt + colour(part.colour))
    block(spacing: 11pt, width: 100%, inset: (left: 10pt, y: 2pt), stroke: rule, breakable: not part.short, set-parts(part.parts))
  } else if part.kind == "tiles" {
    block(spacing: 10pt, breakable: not part.whole, sticky: part.whole and part.at("captioned", default: false), grid(
      columns: (1fr,) * part.columns, gutter: 5pt, inset: 8pt,
      ..part.tiles.map(tile => grid.cell(fill: colour("wash"), breakable: not part.short, set-parts(tile))),
    ))
  } else if part.kind == "table" {
    tabled(part)
  } else if part.kind == "picture" {
    block(sticky: part.at("captioned", default: false), image(part.file, width: part.width * 1pt, alt: part.description))
  } else {
    panic("no way to set " + part.kind)
  }
}

#set-parts(report.parts)
