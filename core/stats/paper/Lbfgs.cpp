#include "core/stats/paper/Lbfgs.h"

#include <algorithm>
#include <deque>
#include <optional>

namespace pairmark::stats {
namespace {

using Eigen::VectorXd;

constexpr std::size_t memory = 10;
constexpr int maxIterations = 3000;
constexpr int maxTrials = 20;
constexpr double sufficientDecrease = 1e-3;
constexpr double sufficientFlattening = 0.9;
/// Converged once `window` iterations have together lowered the value by less than this share.
constexpr double tolerance = 1e-6;
constexpr std::size_t window = 10;

struct Correction {
    VectorXd step;
    VectorXd gradientChange;
    double curvature;
};

/// The two-loop recursion: minus the approximate inverse Hessian times the gradient.
VectorXd descentDirection(const VectorXd& gradient, const std::deque<Correction>& history)
{
    if (history.empty()) {
        return -gradient.normalized();
    }
    VectorXd direction = -gradient;
    std::vector<double> weights(history.size());
    for (std::size_t i = history.size(); i-- > 0;) {
        weights[i] = history[i].step.dot(direction) / history[i].curvature;
        direction -= weights[i] * history[i].gradientChange;
    }
    direction *= history.back().curvature / history.back().gradientChange.squaredNorm();
    for (std::size_t i = 0; i < history.size(); ++i) {
        const auto& [step, gradientChange, curvature] = history[i];
        direction += (weights[i] - gradientChange.dot(direction) / curvature) * step;
    }
    return direction;
}

/// A point on the search line.
struct LinePoint {
    double length = 0;
    double value = 0;
    double slope = 0;
};

/// The next length to try between the two. As Moré and Thuente (1994) do, it trusts the cubic
/// through both points only as far as a quadratic agrees.
double interpolate(const LinePoint& best, const LinePoint& other)
{
    const double span = other.length - best.length;
    const double rise = (other.value - best.value) / span;
    const double d1 = best.slope + other.slope - 3 * rise;
    const double d2 = std::copysign(std::sqrt(d1 * d1 - best.slope * other.slope), span);
    const double cubic = 1 - (other.slope + d2 - d1) / (other.slope - best.slope + 2 * d2);
    const double quadratic = best.slope / (best.slope - rise) / 2;
    const double share = std::min(cubic, (cubic + quadratic) / 2);
    return best.length + span * (std::isfinite(share) ? std::clamp(share, 0.01, 0.99) : 0.5);
}

/// Looks for a step that meets the strong Wolfe conditions (algorithms 3.5 and 3.6), and returns
/// the last one evaluated. Beside a kink there may be none.
LinePoint searchLine(const LinePoint& origin, const std::function<LinePoint(double)>& evaluate)
{
    LinePoint best = origin;
    std::optional<LinePoint> bound;
    double length = 1;
    for (int trials = 0; trials < maxTrials; ++trials) {
        const LinePoint trial = evaluate(length);
        const LinePoint previous = best;
        if (trial.value > origin.value + sufficientDecrease * length * origin.slope
            || trial.value >= best.value) {
            bound = trial;
        } else if (std::abs(trial.slope) <= -sufficientFlattening * origin.slope) {
            return trial;
        } else {
            bound = trial.slope * (length - best.length) > 0 ? best : bound;
            best = trial;
        }
        length = bound ? interpolate(best, *bound) : length + 4 * (length - previous.length);
    }
    return evaluate(best.length);
}

} // namespace

Minimum minimise(const Objective& objective, VectorXd start, const StopCheck& shouldStop)
{
    Minimum result{.point = std::move(start)};
    VectorXd gradient(result.point.size());
    VectorXd nextGradient(result.point.size());
    std::vector<double> values{objective(result.point, gradient)};
    std::deque<Correction> history;

    while (!result.converged && result.iterations < maxIterations
           && !(shouldStop && shouldStop())) {
        ++result.iterations;
        const VectorXd direction = descentDirection(gradient, history);
        const auto evaluate = [&](double length) {
            const double value = objective(result.point + length * direction, nextGradient);
            return LinePoint{length, value, nextGradient.dot(direction)};
        };
        const auto [length, value, slope] =
            searchLine({0, values.back(), gradient.dot(direction)}, evaluate);
        VectorXd step = length * direction;
        result.point += step;

        // Where the objective is locally concave, a correction would make the next step ascend.
        VectorXd gradientChange = nextGradient - gradient;
        if (const double curvature = step.dot(gradientChange); curvature > 1e-12) {
            history.push_back({std::move(step), std::move(gradientChange), curvature});
            if (history.size() > memory) {
                history.pop_front();
            }
        }
        gradient.swap(nextGradient);
        values.push_back(value);
        const double progress =
            values[values.size() - 1 - std::min(window, values.size() - 1)] - value;
        result.converged = length == 0 || progress <= tolerance * std::max(1.0, std::abs(value));
    }
    return result;
}

} // namespace pairmark::stats
