#include "core/judge/Unwrapping.h"

#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

const std::string finalAnswer = R"({"quote":"a } \" </think> {\"","overall":"A"})";
const std::string draftAnswer = R"({"overall": "B"})";

std::string unwrapped(const std::string& text)
{
    return unwrapAnswer(QString::fromStdString(text)).value_or(Json()).dump();
}

TEST(Unwrapping, FindsTheAnswerInAnyMixOfWrappings)
{
    const Words thoughts{"",
                         "<think></think>",
                         "<think>Perhaps " + draftAnswer + ", or {\"no</think>\n",
                         "It may be " + draftAnswer + "</think>",
                         "[THINK]" + draftAnswer + "[/THINK]",
                         "<Thought>5\" {</Thought>"};
    const Words openings{"", "Here is my {considered} answer: ", "```json\n", "Sure.\n```\n",
                         finalAnswer + "\nAgain: "};
    const Words endings{"", "\n```", "\nI hope that helps :}", "<think>" + draftAnswer};
    for (const auto& [thought, opening, ending] :
         std::views::cartesian_product(thoughts, openings, endings)) {
        const std::string text = (thought + opening).append(finalAnswer).append(ending);
        EXPECT_EQ(unwrapped(text), finalAnswer) << text;
    }
}

TEST(Unwrapping, NeverGuesses)
{
    const Words unclear{"",
                        "A",
                        draftAnswer + " or " + finalAnswer,
                        "<think>" + finalAnswer,
                        finalAnswer + "</think>",
                        "<think>" + finalAnswer + "</think>",
                        finalAnswer + R"( No: {"overall": )",
                        R"({"first": )" + finalAnswer + ", broken",
                        finalAnswer + "<think></think>" + draftAnswer};
    for (const std::string& text : unclear) {
        EXPECT_EQ(unwrapped(text), "null") << text;
    }
    EXPECT_FALSE(unwrapAnswer(uR"({"a":)"_s.repeated(200'000)));
}

TEST(Unwrapping, NoCutOffAnswerIsAccepted)
{
    const std::string whole = R"(<think>{"a":"b"}</think>{"list":[{"name":"x"}],"overall":"A"})";
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_EQ(unwrapped(whole.substr(0, length)), "null") << length;
    }
}

} // namespace
} // namespace pairmark::test
