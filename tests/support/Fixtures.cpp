#include "tests/support/Fixtures.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QTemporaryDir>

#include <zip.h>

namespace pairmark::test {

using std::to_string;

std::string zipOf(const Files& files, const char* password)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"a.zip"_s);
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, contents] : files) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, contents.data(), contents.size(), 0),
            ZIP_FL_ENC_UTF_8);
        if (password) {
            zip_file_set_encryption(archive, zip_uint64_t(index), ZIP_EM_AES_128, password);
        }
    }
    zip_close(archive);
    return readFile(path).toStdString();
}

std::string wordXml(const std::string& root, const std::string& contents)
{
    return "<w:" + root + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>"
           + contents + "</w:" + root + ">";
}

std::string docxOf(const std::string& body, Files otherParts)
{
    otherParts.emplace_back("word/document.xml",
                            wordXml("document", "<w:body>" + body + "</w:body>"));
    return zipOf(otherParts);
}

std::string wordRun(const std::string& text, const std::string& properties)
{
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + text
           + "</w:t></w:r>";
}

std::string wordParagraph(const std::string& text)
{
    return "<w:p>" + wordRun(text) + "</w:p>";
}

std::string odtContent(const std::string& body, const std::string& styles)
{
    return "<document-content><automatic-styles>" + styles + "</automatic-styles><body><text>"
           + body + "</text></body></document-content>";
}

std::string odtOf(const std::string& body, const std::string& styles)
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"},
                  {"content.xml", odtContent(body, styles)}});
}

std::string pdfOf(const std::vector<std::string>& pages,
                  const std::vector<std::pair<std::string, int>>& bookmarks)
{
    const auto reference = [](std::size_t number) { return " " + to_string(number) + " 0 R "; };
    const auto stream = [](const std::string& bytes) {
        return "<</Length " + to_string(bytes.size()) + ">>stream\n" + bytes + "\nendstream";
    };
    const auto pageObject = [](std::size_t page) { return 4 + 2 * page; };
    const std::size_t firstBookmark = pageObject(pages.size() + 1);
    std::string kids;
    for (std::size_t page = 1; page <= pages.size(); ++page) {
        kids += reference(pageObject(page));
    }
    std::vector<std::string> objects{
        "<</Type/Catalog/Pages 2 0 R/Outlines 3 0 R>>",
        "<</Type/Pages/Count " + to_string(pages.size()) + "/Kids[" + kids
            + "]/MediaBox[0 0 612 792]/Resources<</Font<</F 4 0 R>>/ExtGState<</Faint<</ca "
              "0.02>>>>>>>>",
        bookmarks.empty() ? "<<>>"
                          : "<</First" + reference(firstBookmark) + "/Last"
                                + reference(firstBookmark + bookmarks.size() - 1) + ">>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/ToUnicode 5 0 "
        "R/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi/t/t/f]>>>>",
        stream("4 beginbfchar <01> <FB01> <02> <019F> <03> <019E> <04> <014C> endbfchar")};
    for (const std::string& contents : pages) {
        objects.push_back("<</Type/Page/Parent 2 0 R/Contents" + reference(objects.size() + 2)
                          + ">>");
        objects.push_back(stream(contents));
    }
    for (const auto& [title, page] : bookmarks) {
        const bool isLast = objects.size() + 2 == firstBookmark + bookmarks.size();
        objects.push_back("<</Title(" + title + ")/Parent 3 0 R/Dest[" + reference(pageObject(page))
                          + "/Fit]" + (isLast ? "" : "/Next" + reference(objects.size() + 2))
                          + ">>");
    }
    std::string file = "%PDF-1.4\n";
    std::string offsets = "xref\n0 " + to_string(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (std::size_t number = 1; const std::string& object : objects) {
        offsets += QByteArray::number(qint64(file.size())).rightJustified(10, '0').toStdString()
                   + " 00000 n \n";
        file += to_string(number++) + " 0 obj\n" + object + "\nendobj\n";
    }
    return file + offsets + "trailer<</Size " + to_string(objects.size() + 1)
           + "/Root 1 0 R>>\nstartxref\n" + to_string(file.size()) + "\n%%EOF\n";
}

std::string pdfLines(const std::vector<std::string>& lines, int top, int left)
{
    std::string operators =
        " BT /F 10 Tf 12 TL " + to_string(left) + " " + to_string(792 - top) + " Td";
    for (const std::string& line : lines) {
        operators += " (" + line + ") Tj T*";
    }
    return operators + " ET ";
}

std::string pdfPicture(char grey)
{
    return std::string(" q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID ") + grey + " EI Q ";
}

Files xlsxParts(const Files& sheets, const std::string& sharedStrings)
{
    Files parts{
        {"xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts><cellXfs>"
         "<xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>"}};
    std::string list;
    std::string links;
    for (const auto& [name, rows] : sheets) {
        const std::string file = "sheet" + to_string(parts.size()) + ".xml";
        list.append("<sheet name='").append(name).append("' id='").append(file).append("'/>");
        links.append("<Relationship Id='")
            .append(file)
            .append("' Target='")
            .append(file)
            .append("'/>");
        parts.emplace_back("xl/" + file,
                           "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    }
    parts.emplace_back("xl/workbook.xml", "<workbook><sheets>" + list + "</sheets></workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels",
                       "<Relationships>" + links + "</Relationships>");
    return parts;
}

} // namespace pairmark::test
