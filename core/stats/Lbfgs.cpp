#include "core/stats/Lbfgs.h"

#include <deque>

namespace pairmark::stats {
namespace {

using Eigen::VectorXd;

constexpr std::size_t memory = 8;
constexpr int maxIterations = 3000;
constexpr int maxHalvings = 30;
constexpr double sufficientDecrease = 1e-4;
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
        VectorXd step = descentDirection(gradient, history);
        double value = objective(result.point + step, nextGradient);
        for (int halvings = 0; value > values.back() + sufficientDecrease * gradient.dot(step);
             ++halvings) {
            if (halvings == maxHalvings) {
                result.converged = true; // At a kink: no step along this line goes down.
                return result;
            }
            step /= 2;
            value = objective(result.point + step, nextGradient);
        }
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
        result.converged = values.size() > window
                           && values[values.size() - 1 - window] - value
                                  <= tolerance * std::max(1.0, std::abs(value));
    }
    return result;
}

} // namespace pairmark::stats
