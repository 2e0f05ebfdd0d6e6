pairmark_layer(stats
    SOURCES GraphVariances.cpp Lbfgs.cpp PairPlan.cpp PaperEstimator.cpp PaperObjective.cpp Parallel.cpp
    PRIVATE Eigen3::Eigen Threads::Threads)
