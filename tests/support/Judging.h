#pragma once

#include "core/base/Json.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {

/// Twelve letters in p.pairmark, which take 60 comparisons, and a judge behind HTTP.
class Judging : public Workspace {
protected:
    Judging()
    {
        writeLetters("in", 12);
        ok({"import", "p.pairmark", "in"});
    }

    Words command(const std::string& name, const Words& more = {},
                  const std::string& model = "m") const
    {
        Words words{name,         "p.pairmark",      "--task",  "Cover letters",
                    "--endpoint", server.endpoint(), "--model", model};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    Json status() { return Json::parse(ok({"status", "p.pairmark", "--json"})); }
    int comparisons(const char* state) { return status()["comparisons"][state]; }
    int calls() const { return int(server.requests().size()); }

    LoopbackServer server;
};

/// One of the programs that are built beside the tests.
inline QString builtProgram(const char* name)
{
    return QCoreApplication::applicationDirPath() + u'/' + QString::fromUtf8(name);
}

} // namespace pairmark::test
