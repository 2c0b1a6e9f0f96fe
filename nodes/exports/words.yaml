unknown_format: {en: "There is no export format “$name”.", zh: 不支持导出为“$name”格式。}
unknown_format_remedy:
  en: Choose pdf, docx (Word), xlsx (Excel), html, md, json or plan.
  zh: 可选格式：pdf、docx（Word）、xlsx（Excel）、html、md、json、plan。
bad_suffix: {en: "$path must end in .pdf, .docx, .xlsx, .html, .md or .json.", zh: $path 的扩展名须为 .pdf、.docx、.xlsx、.html、.md 或 .json。}
bad_folder: {en: $path can't be written. Name a file in a folder that exists., zh: 无法写入 $path，请指定已有文件夹中的文件。}
unwritten: {en: "$path can't be written: $reason.", zh: 无法写入 $path：$reason。}
unwritten_remedy: {en: "Check the folder's permissions and free space, and that no program has the file open.", zh: 请检查文件夹的权限和剩余空间，并确认文件未被其他程序打开。}
no_report: {en: "The run is $status, so it has no report to export.", zh: 运行状态为 $status，没有可导出的报告。}
no_report_remedy: {en: "Export it when it has completed, or use the format json.", zh: 请在运行完成后导出，或使用 json 格式。}
no_plan: {en: The run has no plan to export., zh: 该运行没有可导出的计划。}
no_plan_remedy: {en: Export the plan of a run that analysed something., zh: 请导出做过分析的那次运行的计划。}
only_exported: {en: "This run only exported an earlier report, and its files are no longer here.", zh: 该运行只是导出了先前的报告，而它的文件已不在这里。}
only_exported_remedy:
  en: Export the run that made the report, or ask in the same thread, as in “Export it as Word”.
  zh: 请导出生成报告的那次运行，或在同一会话中直接说明，例如“导出为 Word”。
nothing_yet: {en: This conversation has no report to export yet., zh: 当前会话还没有可导出的报告。}
nothing_yet_remedy:
  en: Ask for an analysis first, or for both at once, as in “Analyse sales and export it as a PDF”.
  zh: 请先提出分析需求，也可以一并说明，例如“分析销售情况并导出为 PDF”。
broke: {en: "The $name file could not be made: $reason.", zh: 未能生成 $name 文件：$reason。}
broke_remedy: {en: The report is kept. Try another format., zh: 报告已保留，请换一种格式。}
analyse: {en: Analyse this data, zh: 分析一下这份数据}
exported: {en: Exported “$title”., zh: 已导出“$title”。}
made: {en: Saved as $name., zh: 已保存为 $name。}
files: {en: "Files: $links", zh: 文件：$links}
