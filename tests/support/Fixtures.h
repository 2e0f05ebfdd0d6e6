#pragma once

#include <string>
#include <vector>

/// Makes the files that people hand in.
namespace pairmark::test {

using Files = std::vector<std::pair<std::string, std::string>>;

std::string zipOf(const Files& files, const char* password = nullptr);

/// `body` is WordprocessingML with the prefix "w".
std::string wordXml(const std::string& root, const std::string& contents);
std::string docxOf(const std::string& body, Files otherParts = {});
/// A run, and a paragraph of one run.
std::string wordRun(const std::string& text, const std::string& properties = "");
std::string wordParagraph(const std::string& text);

std::string odtContent(const std::string& body, const std::string& styles = "");
std::string odtOf(const std::string& body, const std::string& styles = "");

/// Letter-sized pages, each from its content stream. /F is Courier, whose letters are 0.6 em wide;
/// its codes 1 to 4 are the ligatures ﬁ, and Calibri's for "ti", "tf" and "ft". /Faint is nearly
/// transparent. Bookmarks are titles with page numbers.
std::string pdfOf(const std::vector<std::string>& pages,
                  const std::vector<std::pair<std::string, int>>& bookmarks = {});
/// Operators that draw the lines in 10 points, 12 apart, from `top` points below the page's top.
std::string pdfLines(const std::vector<std::string>& lines, int top = 100, int left = 72);
/// A picture of one grey pixel, stretched over the page.
std::string pdfPicture(char grey);

/// Each sheet's name and its `<row>` elements. Style 1 is a date, and style 2 has three digits.
Files xlsxParts(const Files& sheets, const std::string& sharedStrings = "");

} // namespace pairmark::test
