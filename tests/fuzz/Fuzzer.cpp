#include "core/base/Application.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "tests/fuzz/Targets.h"

#include <QDir>

#include <iostream>

namespace {

const pairmark::test::FuzzTarget* chosen = nullptr;

} // namespace

// libFuzzer and the sanitizers choose these names.
// NOLINTBEGIN(*-identifier*)

/// The last argument is the corpus, a folder that is named after its target.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace pairmark;
    static const QCoreApplication application(*argc, *argv);
    setUpApplication();
    const QDir corpus(QCoreApplication::arguments().last());
    for (const test::FuzzTarget& target : test::fuzzTargets()) {
        if (corpus.dirName() == QLatin1StringView(target.name) && corpus.mkpath(u"."_s)) {
            writeFile(corpus.filePath(u"seed"_s), target.seed);
            chosen = &target;
            return 0;
        }
    }
    for (const test::FuzzTarget& target : test::fuzzTargets()) {
        std::cout << target.name << '\n';
    }
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        chosen->parse(QByteArray(data, qsizetype(size)));
    } catch (const pairmark::Error&) {
        return 0; // A refusal is a right answer.
    }
    return 0;
}

/// Fontconfig links its settings by offsets, which the leak checker cannot follow.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig";
}

// NOLINTEND(*-identifier*)
