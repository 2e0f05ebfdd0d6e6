// Prints the seconds that the calibrated fit of a project's verdicts takes, intervals included and
// reading the file left out: the median of several runs.
//
// usage: pairmark-fit-time PROJECT [RUNS]

#include "core/base/Error.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "core/store/Project.h"
#include "core/workflow/Subjects.h"

#include <QElapsedTimer>

#include <iostream>

int main(int argc, char* argv[])
try {
    using namespace pairmark;
    const QCoreApplication application(argc, argv);
    workflow::setUp();
    const QStringList arguments = QCoreApplication::arguments();
    Project project(arguments.value(1), Project::Access::Read);
    const stats::Evidence evidence = deriveVerdicts(project).evidence;

    std::vector<double> seconds(std::max(1, arguments.value(2, u"9"_s).toInt()));
    for (double& taken : seconds) {
        QElapsedTimer clock;
        clock.start();
        stats::fitCalibrated(evidence);
        taken = double(clock.nsecsElapsed()) / 1e9;
    }
    std::ranges::sort(seconds);
    std::cout << seconds[seconds.size() / 2] << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
