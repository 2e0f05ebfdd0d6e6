pairmark_layer(hiring
    SOURCES Exposure.cpp Hiring.cpp HiringReport.cpp Shortlist.cpp Subject.cpp
    HEADERS core
    USES scale)
