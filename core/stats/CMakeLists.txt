pairmark_layer(stats
    SOURCES Anchoring.cpp Attribution.cpp Biases.cpp CalibratedEstimator.cpp Clusters.cpp
            Consistency.cpp Diagnosis.cpp Drift.cpp FeatureGraph.cpp GraphVariances.cpp
            GreedySelection.cpp InformativePairs.cpp Lbfgs.cpp PairPlan.cpp PaperEstimator.cpp
            PaperObjective.cpp Parallel.cpp Pooling.cpp Ranking.cpp Regression.cpp Spreads.cpp
    PRIVATE Eigen3::Eigen Threads::Threads)
