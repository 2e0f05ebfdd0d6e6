#pragma once

#include "tests/support/Scored.h"

namespace pairmark::test {

/// The simulated judge makes a must-have of the first quality, and criteria of the others.
inline const std::string postDescription =
    "Coordinator at a food charity. Availability is required. We look for Teamwork and Motivation.";

/// The thirty letters as applications for that post, scored on what Pat has approved.
template <typename Base = Workspace>
class Posted : public Scored<Base> {
protected:
    void importAndPropose(const std::string& endpoint)
    {
        this->importLetters();
        Base::write("job.txt", postDescription);
        job({"describe", "job.txt"});
        job({"propose", "--endpoint", endpoint, "--model", "gpt-6-luna"});
    }

    void runForPost(const std::string& endpoint)
    {
        importAndPropose(endpoint);
        job({"approve", "--by", "Pat"});
        this->ok({"run", "p.pairmark", "--discovery", "off"});
    }

    std::string job(Words arguments)
    {
        arguments.insert(arguments.begin(), {"job", "p.pairmark"});
        return this->ok(arguments);
    }

    void decide(const std::string& item, const std::string& decision, const std::string& reason)
    {
        this->ok({"decide", "p.pairmark", item, decision, "--reason", reason, "--by", "Pat"});
    }

    std::string nameOf(const std::string& item) const
    {
        return this->letters.at(std::stoi(item) - 101).name.toStdString();
    }
};

} // namespace pairmark::test
