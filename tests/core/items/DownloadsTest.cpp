#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

#include <QDir>

namespace pairmark::test {
namespace {

class Download : public Workspace {
protected:
    /// The items, each as "item|name|flags|text". A folder must give the same as its archive.
    Words itemsIn(const Files& files)
    {
        write("all.zip", zipOf(files));
        for (const auto& [name, contents] : files) {
            write("all/" + name, contents);
        }
        ok({"import", "q.pairmark", "all"});
        notices = cli({"import", "p.pairmark", "all.zip"}).err;
        EXPECT_EQ(table("items"), table("items", "q.pairmark"));
        EXPECT_THAT(ok({"import", "p.pairmark", "all"}),
                    testing::StartsWith("Added 0 items. Left"));
        Words items;
        for (Record& item : table("items")) {
            const QString flags =
                QString::fromStdString(item["flags"]).remove(u"short"_s).trimmed();
            items.push_back(item["item"] + "|" + item["name"] + "|" + flags.toStdString() + "|"
                            + item["text"]);
        }
        return items;
    }

    std::string notices;
};

TEST_F(Download, FromCanvas)
{
    EXPECT_EQ(itemsIn({{"doejane_LATE_12_345_essay_2-1.docx", docxOf(wordParagraph("By Jane Doe"))},
                       {"doejane_LATE_12_346_sources.txt", "Books."},
                       {"müllerzoë_13_400_essay.txt", "Draft."},
                       {"müllerzoë_13_950_essay-1.txt", "Final."},
                       {"o_neilal_14_text.html",
                        "<title>Essay: Al O'Neil</title><h1>Essay: Al O'Neil</h1><p>Typed."},
                       {"raybo_15_link.html",
                        "<h1>Essay: Bo Ray</h1><a href='https://example.org'>Click</a>"},
                       {"__MACOSX/._raybo_15_link.html", "litter"}}),
              (Words{"12|Jane Doe|several-files|By Jane Doe\n\nBooks.", "13|müllerzoë||Final.",
                     "14|Al O'Neil||Typed.", "15|raybo|link|"}));
    EXPECT_EQ(columnOf(table("items"), "late"), (Words{"yes", "no", "no", "no"}));
    EXPECT_THAT(notices,
                AllOf(HasSubstr("raybo_15_link.html is only a link"), Not(HasSubstr("MACOSX"))));
}

TEST_F(Download, FromCanvasWithAnonymousMarking)
{
    EXPECT_EQ(
        itemsIn({{"anon_aB3x9_501_essay.txt", "One."}, {"LATE_anon_Zk21q_502_essay.txt", "Two."}}),
        (Words{"aB3x9|||One.", "Zk21q|||Two."}));
    EXPECT_EQ(columnOf(table("items"), "late"), (Words{"no", "yes"}));
}

TEST_F(Download, NamesThatLookLikeCanvasByChanceAreNotJoined)
{
    EXPECT_THAT(itemsIn({{"a/essay_1_10_ann.txt", "A."},
                         {"a/essay_1_11_bob.txt", "B."},
                         {"b/lee_2026_10_essay.txt", "C."},
                         {"b/ray_2026_10_essay.txt", "D."}}),
                testing::SizeIs(4));
}

TEST_F(Download, FromMoodleInFoldersOrFlat)
{
    EXPECT_EQ(
        itemsIn({{"Ann Lee_71_assignsubmission_file/essay.txt", "Folder."},
                 {"Bo Ray_72_assignsubmission_file_/work.zip", zipOf({{"essay.txt", "Zipped."}})},
                 {"Cy Dee_73_assignsubmission_file_essay.txt", "Flat."},
                 {"Di Fox_74_assignsubmission_onlinetext/onlinetext.html", "<p>Typed."},
                 {"Ed Orr_75_assignsubmission_file/photo.jpg", "picture"},
                 {"Ed Orr_75_assignsubmission_file/data.csv", "id,text\n1,Not an item\n"},
                 {"Participant_76_assignsubmission_file/essay.txt", "Blind."}}),
        (Words{"71|Ann Lee||Folder.", "72|Bo Ray||Zipped.", "73|Cy Dee||Flat.", "74|Di Fox||Typed.",
               "75|Ed Orr|scan unreadable|", "76|||Blind."}));
}

TEST_F(Download, FromBlackboard)
{
    const auto receipt = [](const std::string& who, const std::string& typed) {
        return "Name: " + who
               + "\r\nAssignment: Essay_1\r\nDate Submitted: Monday\r\nCurrent Grade: Needs "
                 "Grading\r\n\r\n"
                 "Submission Field:\r\n"
               + typed + "\r\n\r\nComments:\r\nNone.\r\n\r\nFiles:\r\n";
    };
    const std::string none = "There is no student submission text data for this assignment.";
    EXPECT_EQ(
        itemsIn(
            {{"Essay_1_a_lee_attempt_2026-03-04-10-22-01.txt", receipt("Ann Lee (a_lee)", none)},
             {"Essay_1_a_lee_attempt_2026-03-04-10-22-01_essay.txt", "First."},
             {"Essay_1_a_lee_attempt_2026-03-05-09-00-00.txt",
              receipt("Ann Lee (a_lee)", "Sorry!")},
             {"Essay_1_a_lee_attempt_2026-03-05-09-00-00_new.txt", "Second."},
             {"Essay_1_b_lee_attempt_2026-03-04-11-00-00.txt",
              receipt("Bo Lee (b_lee)", "<p>Typed.</p>")},
             {"Essay_1_cdee_poging_2026-03-04-12-00-00.txt", receipt("Cy Dee (cdee)", none)}}),
        (Words{"a_lee|Ann Lee||Second.", "b_lee|Bo Lee||Typed.", "cdee|Cy Dee|empty|"}));
    EXPECT_EQ(table("items")[0].at("submitted"), "2026-03-05 09:00:00");
}

TEST_F(Download, FromTeams)
{
    EXPECT_EQ(itemsIn({{"Student Work/Submitted files/Ann Lee/Essay/Version 9/e.txt", "Ninth."},
                       {"Student Work/Submitted files/Ann Lee/Essay/Version 10/e.txt", "Tenth."},
                       {"Student Work/Submitted files/Bo Ray/Essay/e.txt", "Only."},
                       {"Student Work/Working files/Cy Dee/Essay/e.txt", "Not handed in."}}),
              (Words{"Ann Lee|Ann Lee||Tenth.", "Bo Ray|Bo Ray||Only."}));
}

TEST_F(Download, TheSameWorkAsADocumentAndItsPdfCountsOnce)
{
    const std::string essay = "Dogs are better pets than cats are.";
    EXPECT_EQ(itemsIn({{"leeann_1_101_a.pdf", pdfOf({pdfLines({essay})})},
                       {"leeann_1_102_a.docx", docxOf(wordParagraph(essay))}}),
              Words{"1|leeann|several-files|" + essay});
}

TEST_F(Download, ALaterOneUpdatesAnEarlierButAnotherAssignmentDoesNot)
{
    write("monday.zip", zipOf({{"leeann_1_101_a.txt", "Kept."}, {"raybo_2_102_b.txt", "Draft."}}));
    write("friday.zip",
          zipOf({{"leeann_1_101_a.txt", "Kept."}, {"raybo_LATE_2_205_b.txt", "Final."}}));
    write("other.zip", zipOf({{"leeann_1_301_a.txt", "Poem."}, {"raybo_2_302_b.txt", "Ode."}}));
    for (const char* name : {"monday.zip", "friday.zip", "monday.zip"}) {
        ok({"import", "p.pairmark", name});
    }
    EXPECT_THAT(refusal({"import", "p.pairmark", "other.zip"}), HasSubstr("already belongs"));
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{"Kept.", "Final."}));
}

using Archive = Workspace;

TEST_F(Archive, NothingInItIsWrittenToDisk)
{
    write("in/a.zip", zipOf({{"../../escaped.txt", "Out."}, {"/rooted.txt", "Root."}}));
    EXPECT_EQ(ok({"import", "p.pairmark", "in/a.zip"}), "Added 2 items.\n");
    EXPECT_FALSE(exists("../escaped.txt") || exists("/rooted.txt"));
    EXPECT_EQ(QDir(u"in"_s).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList{u"a.zip"_s});
}

TEST_F(Archive, PastALimitOrBrokenItIsNamedAndTheRestGoesOn)
{
    std::string nested = zipOf({{"deep.txt", "Deep."}});
    for (int depth = 0; depth < 3; ++depth) {
        nested = zipOf({{"inner.zip", nested}});
    }
    // Makes each entry of the directory claim an unpacked size.
    const auto claiming = [](std::string zip, const std::string& size) {
        for (std::size_t at = 0; (at = zip.find("PK\1\2", at)) != std::string::npos; ++at) {
            zip.replace(at + 24, 4, size);
        }
        return zip;
    };
    const std::string huge = "\xF0\xF0\xF0\xF0";
    write("in/nested.zip", nested);
    write("in/bomb.zip",
          claiming(zipOf({{"1", "a"}, {"2", "a"}, {"3", "a"}, {"4", "a"}, {"5", "a"}, {"6", "a"}}),
                   huge));
    write("in/bomb.docx", claiming(docxOf(wordParagraph("a")), huge));
    write("in/liar.zip",
          claiming(zipOf({{"a.txt", std::string(9999, 'a')}}), std::string("\5\0\0\0", 4)));
    write("in/locked.zip", zipOf({{"b.txt", "Secret."}}, "password"));
    write("in/broken.zip", "PK");
    write("in/good.txt", "Good.");
    const Output output = cli({"import", "p.pairmark", "in"});
    EXPECT_EQ(output.code, 0);
    for (const char* cause :
         {"inner.zip cannot be read: archives are nested deeper than the limit of 3",
          "bomb.zip cannot be read: it unpacks to more than the limit of 20",
          "bomb.docx cannot be read: it unpacks to more than the limit of 100 MB",
          "a.txt cannot be read: it is damaged",
          "b.txt cannot be read: it is protected by a password",
          "broken.zip cannot be read: it is damaged"}) {
        EXPECT_THAT(output.err, HasSubstr(cause));
    }
    EXPECT_THAT(columnOf(table("items"), "text"), testing::Contains("Good."));
}

using MergedPdf = Workspace;

TEST_F(MergedPdf, IsFlaggedAndCanBeSplitByBookmarksOrPages)
{
    write("all.pdf", pdfOf({pdfLines({"Dear Sir,", "Ann Lee bakes."}), pdfLines({"And brews."}),
                            pdfLines({"Dear Sir,", "Hire me."})},
                           {{"Lee, Ann", 1}, {"Bo Ray", 3}}));
    ok({"import", "whole.pairmark", "all.pdf"});
    EXPECT_EQ(table("items", "whole.pairmark")[0].at("flags"), "several-letters");

    ok({"import", "p.pairmark", "all.pdf", "--split", "bookmarks"});
    EXPECT_EQ(columnOf(table("items"), "pages"), (Words{"1-2", "3-3"}));
    EXPECT_EQ(ok({"items", "p.pairmark", "show", "Lee, Ann"}),
              "Dear Sir,\n[name] bakes.\n\nAnd brews.\n");
    ok({"import", "q.pairmark", "all.pdf", "--split", "1–2, 3"});
    EXPECT_EQ(columnOf(table("items", "q.pairmark"), "text"), columnOf(table("items"), "text"));
    EXPECT_EQ(ok({"import", "r.pairmark", "all.pdf", "--split", "every 1"}), "Added 3 items.\n");

    EXPECT_THAT(refusal({"import", "s.pairmark", "all.pdf", "--split", "every 2"}),
                HasSubstr("3 pages do not fit"));
    EXPECT_THAT(refusal({"import", "s.pairmark", "all.pdf", "--split", "1-2,2-3"}),
                HasSubstr("rising page ranges"));
}

TEST_F(Download, FoldersThatOnlySoundLikeTeamsKeepTheirEssaysApart)
{
    for (const std::string folder :
         {"ann/Essays/Version 2", "Working files/2027/Essays", "Submitted files/7A/Essays"}) {
        QFile::remove(u"p.pairmark"_s);
        writeLetters(folder, 5);
        EXPECT_EQ(ok({"import", "p.pairmark", folder}), "Added 5 items.\n") << folder;
    }
}

} // namespace
} // namespace pairmark::test
