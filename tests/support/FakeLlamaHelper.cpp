// Stands in for pairmark-llama, with the toy language model.

#include "core/base/Files.h"
#include "tests/support/ToyLanguage.h"

#include <iostream>

int main(int /*argc*/, char* argv[])
try {
    using namespace pairmark;
    if (readFile(QString::fromLocal8Bit(argv[1])).contains("corrupt")) {
        std::cout << R"({"error": "the model cannot be loaded"})" << '\n';
        return 1;
    }
    for (std::string line; std::getline(std::cin, line);) {
        const Json request = parseJson(QByteArray::fromStdString(line)).value_or(Json());
        const QStringList words = stringAt(request, "/text").split(u' ');
        double sum = 0;
        for (const QString& word : words) {
            sum += test::toy::logProbability(word, stringAt(request, "/prefix"));
        }
        const Json score{
            {"log_probability", sum}, {"tokens", words.size()}, {"evaluated", words.size()}};
        std::cout << (request.contains("input") ? test::toy::embeddings(request["input"]) : score)
                  << '\n'
                  << std::flush;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
