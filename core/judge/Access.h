#pragma once

#include <QString>

namespace pairmark {

enum class Delivery {
    Live,
    Batch,  ///< At half price, within a day.
    Offline ///< Requests are only queued, for a request file.
};

/// How one step reaches the judge. None of this is kept in the project.
struct Access {
    QString key;
    Delivery delivery = Delivery::Live;
    bool skipsTooLong =
        false;           ///< Whether to go on without the requests that the model has no room for.
    bool isTest = false; ///< A test is not retried, and does not wait for open batches.
};

} // namespace pairmark
