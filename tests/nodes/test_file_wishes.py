import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallyloom.nodes.exports.formats import file_name
from tallyloom.nodes.exports.wishes import read_wish

ALONE = {
    "pdf": """
        导出为PDF | 导出pdf | 请把这份报告导出成 PDF 文件 | 能给我一份PDF吗？ | 转成PDF | PDF版 | 导出 |
        下载报告 | 以PDF格式导出 | 好的，帮我生成PDF吧，谢谢 | 导出PDF报告 | 把刚才的分析保存为pdf |
        另存为 销售报告.pdf | 我想要PDF版本的 | 把上面的内容做成PDF发我 | Export as PDF | PDF please | pdf |
        Can I get that as a PDF? | Thanks! Now export the report to PDF. | export it | Download the report |
        Make it a PDF | save it as sales.pdf | turn this into a pdf for my boss | I'd like a PDF version |
        Could you send me a PDF of this report, please? | Export the plan as PDF |
        Can you export this in PDF format? | Is it possible to export this as a PDF? |
        export this report as a PDF file | 导出这份报告的PDF | 可以导出为PDF吗""",
    "xlsx": """
        give me that as Excel | Put the data in a spreadsheet | export the data | in Excel please |
        As Excel, not PDF | 导出Excel表格 | 用Excel给我 | 导出数据 | 不要PDF，导出Excel | and as xlsx |
        export to .xlsx | 给我导出个excel | Can you save this as an Excel workbook? | 下载Excel""",
    "docx": """
        I need it in Word | convert it to a Word document | Word version please | 来一份Word版 | 导出为Word文档 |
        要word格式的""",
    "plan": """
        save the plan | Export the plan as JSON | 保存计划 | 导出执行计划 | 把计划保存下来 |
        save this plan so I can run it again""",
    "md": "export as markdown | 导出为 Markdown",
    "html": "save as HTML | 导出网页版",
    "json": "give me the result as JSON",
    "csv": "export to CSV",
    "pdf xlsx": "Export as PDF and Excel | 导出PDF和Excel | give me a PDF and a spreadsheet | 导出为PDF、Excel",
    "pdf plan": "export the report as PDF and the plan as JSON",
}


@pytest.mark.parametrize("formats", ALONE)
def test_a_follow_up_that_only_asks_for_files_leaves_nothing_to_analyse(formats):
    read = {text.strip(): read_wish(text.strip()) for text in ALONE[formats].split("|")}
    wrong = {t: w for t, w in read.items() if not w or (set(w.formats), w.rest) != (set(formats.split()), "")}
    assert wrong == {}


@pytest.mark.parametrize(
    ("request_", "formats", "rest"),
    [
        ("analyse sales and send me a Word report", "docx", "analyse sales"),
        ("Why did sales fall in May? Export it as a PDF.", "pdf", "Why did sales fall in May?"),
        ("Compare France and Germany as a PDF", "pdf", "Compare France and Germany"),
        ("Export France and Germany sales to Excel", "xlsx", "France and Germany sales"),
        ("Give me a PDF report on November sales", "pdf", "November sales"),
        ("Make a Word sales report for 2025", "docx", "sales report for 2025"),
        ("Top 10 products by revenue, in Excel please", "xlsx", "Top 10 products by revenue"),
        ("Revenue by month in an Excel file", "xlsx", "Revenue by month"),
        ("Sales by country to Excel", "xlsx", "Sales by country"),
        ("Top products last month into a spreadsheet, please", "xlsx", "Top products last month, please"),
        ("Returns by product -> PDF", "pdf", "Returns by product"),
        ("Sales by country, Excel", "xlsx", "Sales by country"),
        ("各国销售额转Excel", "xlsx", "各国销售额"),
        ("各地区销售额导到Excel", "xlsx", "各地区销售额"),
        ("Show products called Linen dress as a PDF", "pdf", "Show products called Linen dress"),
        ("Summarise the PDF called returns and export it to Word", "docx", "Summarise the PDF called returns"),
        ("Sales report (PDF)", "pdf", "Sales report"),
        ("Analyse sales, then save the plan", "plan", "Analyse sales"),
        ("Summarise the PDF as a Word document", "docx", "Summarise the PDF"),
        ("Show products that are not selling and export them to Excel", "xlsx", "Show products that are not selling"),
        ("Which products sold best as a PDF", "pdf", "Which products sold best"),
        ("Show products that are not selling as a PDF", "pdf", "Show products that are not selling"),
        ("I want to export top products to Excel", "xlsx", "top products"),
        ("Analyse orders.xlsx and give me a PDF", "pdf", "Analyse orders.xlsx"),
        ("Analyse sales and export the report as a PDF with charts", "pdf", "Analyse sales"),
        ("分析销售情况并导出为PDF", "pdf", "分析销售情况"),
        ("分析一下上个月的销售，生成一份Word报告", "docx", "分析一下上个月的销售"),
        ("把各地区销售额导出成Excel", "xlsx", "各地区销售额"),
        ("生成一份连衣裙选品分析的PDF报告", "pdf", "连衣裙选品分析"),
        ("给我一份Word版的销售报告", "docx", "销售报告"),
        ("分析销售导出Excel", "xlsx", "分析销售"),
        ("销售情况如何？导出PDF", "pdf", "销售情况如何？"),
        ("分析竞品，结果用Excel给我", "xlsx", "分析竞品"),
        ("分析销售，要PDF", "pdf", "分析销售"),
        ("分析销售并把报告导出为Word和PDF", "docx pdf", "分析销售"),
    ],
)
def test_the_words_for_the_format_are_taken_out_of_a_request(request_, formats, rest):
    wish = read_wish(request_)
    assert wish, request_
    assert (wish.formats, wish.rest) == (formats.split(), rest)


@pytest.mark.parametrize(
    ("request_", "files", "rest"),
    [
        ("save it as sales.pdf", "sales.pdf", ""),
        ("Save it as Q3 sales.docx", "Q3-sales.docx", ""),
        ('Export the report as "Ann & Bo, May.pdf"', "Ann-Bo-May.pdf", ""),
        ("Export it as PDF and Excel called May review", "May-review.pdf May-review.xlsx", ""),
        ("Analyse sales, export it as a PDF and call it november.", "november.pdf", "Analyse sales."),
        ("Export as Word named v1.2 please", "v1.2.docx", ""),
        ("Export sales by country to countries.xlsx", "countries.xlsx", "sales by country"),
        ("Export Ann's and Bo's orders to a.xlsx", "a.xlsx", "Ann's and Bo's orders"),
        ('Save "Linen dress" sales as linen.xlsx', "linen.xlsx", '"Linen dress" sales'),
        ("save the plan as weekly.json", "weekly.json", ""),
        ("save it to ~/Desktop/../.sales.PDF", "sales.pdf", ""),
        ("export it as a PDF called ///", "report.pdf", ""),
        ("另存为成交报告.pdf", "成交报告.pdf", ""),
        ("分析销售并导出PDF，命名为“十一月 复盘”", "十一月-复盘.pdf", "分析销售"),
        (f"导出Word，文件名叫{'长' * 75}", f"{'长' * 60}.docx", ""),
    ],
)
def test_a_file_gets_the_name_that_it_was_given_and_never_a_folder(request_, files, rest):
    wish = read_wish(request_)
    assert wish, request_
    names = [file_name(form, called=wish.names.get(form, "")) for form in wish.formats]
    assert (names, wish.rest) == (files.split(), rest)


def test_a_mention_of_a_format_asks_for_no_file():
    mentions = """
        what does the PDF say | Summarise this PDF | What is in the Excel file? | top products in orders.xlsx |
        In a word, how were sales? | Describe sales in one word | Don't export it as a PDF |
        How do I export to Excel? | I have my sales in Excel, can you analyse them? | The data is in Excel |
        Analyse the Excel export | export sales by country | How much did we save on shipping? |
        How are “Save as PDF” mugs selling? | Which products are sold as PDF? | Write the description in HTML |
        Read the attached Word document | Do we excel in France? | What is the plan? |
        Give me a word for this colour | Give me the PDF's main points | Make a launch plan |
        Compare sales to last_year.xlsx | Give me a summary of the PDF | Which brands excel |
        How many customers download the PDF? | Sales of PDF patterns | Always give me reports as PDF |
        What do we need to excel | Ways to excel | We moved our stock list to Excel | Compare the CSV to Excel |
        Summarise the PDF called returns | I uploaded two files, PDF and Excel | 怎么转Excel | 数据是从系统导入Excel的 |
        这个PDF说了什么 | 总结一下这份PDF | 分析我导出的Excel | 从Excel导出的数据有问题吗 | 不要导出PDF |
        怎么导出PDF？ | PDF里的退货政策是什么 | 分析这个Excel表格 | 给我PDF里的要点 | 做一个上新计划 |
        帮我看看Word文档 | 给我总结一下PDF | 给我分析一下Excel | 出口销售额是多少 | 库存Excel | 要分析这个excel"""
    assert {text.strip(): wish for text in mentions.split("|") if (wish := read_wish(text.strip()))} == {}


WORDS = [
    "export",
    "as",
    "a",
    "PDF",
    "and",
    "Excel",
    "sales",
    "导出",
    "为",
    "把",
    "，",
    " ",
    ".",
    "\n",
    "x.md",
    "▓",
    "the plan",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join))
def test_what_is_left_is_only_ever_the_users_own_words(text):
    if wish := read_wish(text):
        letters = iter(text)
        assert wish.formats
        assert all(letter in letters for letter in wish.rest)
