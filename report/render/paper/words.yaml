no_font:
  en: The report has Chinese text, and no font on this machine can draw it.
  zh: 报告含有中文，但本机没有可用的中文字体。
no_font_remedy:
  en: >-
    Install Noto Sans CJK SC: “apt install fonts-noto-cjk” on Debian or Ubuntu, “dnf install google-noto-sans-cjk-fonts”
    on Fedora, or copy the font to ~/.fonts. HTML, DOCX and XLSX need no font.
  zh: 请安装 Noto Sans CJK SC：Debian 或 Ubuntu 运行“apt install fonts-noto-cjk”，Fedora 运行“dnf install google-noto-sans-cjk-fonts”，也可以把字体文件复制到 ~/.fonts。导出 HTML、DOCX、XLSX 不需要字体。
charts_as_tables:
  en: Charts are shown as tables, because the machine that made this file has no Chinese font. Install Noto Sans CJK SC (fonts-noto-cjk) there to draw them.
  zh: 生成本文件的机器没有中文字体，图表已改用表格显示。在该机器上安装 Noto Sans CJK SC（fonts-noto-cjk）后即可绘制。
stand_ins:
  en: A code in brackets, such as $example, stands for a character that no installed font has.
  zh: 方括号中的编码（如 $example）代表已安装字体中没有的字符。
