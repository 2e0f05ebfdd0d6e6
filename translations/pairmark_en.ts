<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>pairmark::Tr</name>
    <message numerus="yes">
        <source>%Ln comparison(s) answered.</source>
        <translation>
            <numerusform>%Ln comparison answered.</numerusform>
            <numerusform>%Ln comparisons answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%n request got no usable answer (%1); run again to retry.</numerusform>
            <numerusform>%n requests got no usable answer (%1); run again to retry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).</source>
        <translation>
            <numerusform>%1 of %n feature kept. Reliability of the overall score: %2 (%3).</numerusform>
            <numerusform>%1 of %n features kept. Reliability of the overall score: %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln item(s).</source>
        <translation>
            <numerusform>Added %Ln item.</numerusform>
            <numerusform>Added %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln item(s); a judge&apos;s answers about an earlier text no longer count.</source>
        <translation>
            <numerusform>Updated %Ln item; a judge&apos;s answers about an earlier text no longer count.</numerusform>
            <numerusform>Updated %Ln items; a judge&apos;s answers about an earlier text no longer count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln item(s) unchanged.</source>
        <translation>
            <numerusform>Left %Ln item unchanged.</numerusform>
            <numerusform>Left %Ln items unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln comparison(s).</source>
        <translation>
            <numerusform>Added %Ln comparison.</numerusform>
            <numerusform>Added %Ln comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced this file&apos;s earlier verdicts with %Ln comparison(s).</source>
        <translation>
            <numerusform>Replaced this file&apos;s earlier verdicts with %Ln comparison.</numerusform>
            <numerusform>Replaced this file&apos;s earlier verdicts with %Ln comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) for an earlier model, task or text will be kept but not counted.</source>
        <translation>
            <numerusform>%Ln answer for an earlier model, task or text will be kept but not counted.</numerusform>
            <numerusform>%Ln answers for an earlier model, task or text will be kept but not counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%Ln comparison got no usable answer (%1); run again to retry.</numerusform>
            <numerusform>%Ln comparisons got no usable answer (%1); run again to retry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late item(s) to score.</source>
        <translation>
            <numerusform>%Ln late item to score.</numerusform>
            <numerusform>%Ln late items to score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Froze the overall score and %n feature(s) as “%1”.</source>
        <translation>
            <numerusform>Froze the overall score and %n feature as “%1”.</numerusform>
            <numerusform>Froze the overall score and %n features as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scale “%1” is in use, with the overall score and %n feature(s).</source>
        <translation>
            <numerusform>The scale “%1” is in use, with the overall score and %n feature.</numerusform>
            <numerusform>The scale “%1” is in use, with the overall score and %n features.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln late item(s).</source>
        <translation>
            <numerusform>Scored %Ln late item.</numerusform>
            <numerusform>Scored %Ln late items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tied with %Ln other item(s)</source>
        <translation>
            <numerusform>Tied with %Ln other item</numerusform>
            <numerusform>Tied with %Ln other items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Submitted a batch of %Ln request(s). It may take up to a day; you can stop waiting, and run again later to collect it.</source>
        <translation>
            <numerusform>Submitted a batch of %Ln request. It may take up to a day; you can stop waiting, and run again later to collect it.</numerusform>
            <numerusform>Submitted a batch of %Ln requests. It may take up to a day; you can stop waiting, and run again later to collect it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln request(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln request to %1.</numerusform>
            <numerusform>Wrote %Ln requests to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln unreadable line(s), starting with line %1.</source>
        <translation>
            <numerusform>Skipped %Ln unreadable line, starting with line %1.</numerusform>
            <numerusform>Skipped %Ln unreadable lines, starting with line %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) meant for another project.</source>
        <translation>
            <numerusform>Skipped %Ln line meant for another project.</numerusform>
            <numerusform>Skipped %Ln lines meant for another project.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) queued; export them to a request file, import the answers, and run this step again.</source>
        <translation>
            <numerusform>%Ln request queued; export them to a request file, import the answers, and run this step again.</numerusform>
            <numerusform>%Ln requests queued; export them to a request file, import the answers, and run this step again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln model(s); choose one from the list.</source>
        <translation>
            <numerusform>Found %Ln model; choose one from the list.</numerusform>
            <numerusform>Found %Ln models; choose one from the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in an open batch. Continue to wait for the answers.</source>
        <translation>
            <numerusform>%Ln request in an open batch. Continue to wait for the answers.</numerusform>
            <numerusform>%Ln requests in an open batch. Continue to wait for the answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The provider no longer has a batch of %Ln request(s); the next run asks again.</source>
        <translation>
            <numerusform>The provider no longer has a batch of %Ln request; the next run asks again.</numerusform>
            <numerusform>The provider no longer has a batch of %Ln requests; the next run asks again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No scores here for %n item(s), for lack of comparisons.</source>
        <translation>
            <numerusform>No scores here for %n item, for lack of comparisons.</numerusform>
            <numerusform>No scores here for %n items, for lack of comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln request(s), and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</source>
        <translation>
            <numerusform>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln request, and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</numerusform>
            <numerusform>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln requests, and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 to check.</source>
        <translation>
            <numerusform>%Ln item, of which %L1 to check.</numerusform>
            <numerusform>%Ln items, of which %L1 to check.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln item(s).</source>
        <translation>
            <numerusform>Left out %Ln item.</numerusform>
            <numerusform>Left out %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln item(s).</source>
        <translation>
            <numerusform>Included %Ln item.</numerusform>
            <numerusform>Included %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %Ln page(s) do not fit that split</source>
        <translation>
            <numerusform>its %Ln page does not fit that split</numerusform>
            <numerusform>its %Ln pages do not fit that split</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project keeps %Ln earlier item(s) that the source no longer has.</source>
        <translation>
            <numerusform>The project keeps %Ln earlier item that the source no longer has.</numerusform>
            <numerusform>The project keeps %Ln earlier items that the source no longer has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review the items: %Ln is/are flagged.</source>
        <translation>
            <numerusform>Review the items: %Ln is flagged.</numerusform>
            <numerusform>Review the items: %Ln are flagged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) will be scored by the next comparisons.</source>
        <translation>
            <numerusform>%Ln feature will be scored by the next comparisons.</numerusform>
            <numerusform>%Ln features will be scored by the next comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have judged %Ln pair(s).</source>
        <translation>
            <numerusform>You have judged %Ln pair.</numerusform>
            <numerusform>You have judged %Ln pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) to fill in. No other cell changes.</source>
        <translation>
            <numerusform>%Ln grade to fill in. No other cell changes.</numerusform>
            <numerusform>%Ln grades to fill in. No other cell changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those before you decide, or settle them with more comparisons.</source>
        <translation>
            <numerusform>Of %L1 ranked candidates, %Ln is too close to the cut to call. Read those before you decide, or settle them with more comparisons.</numerusform>
            <numerusform>Of %L1 ranked candidates, %Ln are too close to the cut to call. Read those before you decide, or settle them with more comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark at least %n more item(s) yourself, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Mark at least %n more item yourself, from weak to strong, and the rest will follow.</numerusform>
            <numerusform>Mark at least %n more items yourself, from weak to strong, and the rest will follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s scores agree with %1 of your %n verdict(s): %2.</source>
        <translation>
            <numerusform>The model&apos;s scores agree with %1 of your %n verdict: %2.</numerusform>
            <numerusform>The model&apos;s scores agree with %1 of your %n verdicts: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln item(s) have a mark, from %2 to %3 out of %4. The mean is %5.</source>
        <translation>
            <numerusform>%1 of %Ln item have a mark, from %2 to %3 out of %4. The mean is %5.</numerusform>
            <numerusform>%1 of %Ln items have a mark, from %2 to %3 out of %4. The mean is %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln comparison(s) behind the scores</source>
        <translation>
            <numerusform>The %Ln comparison behind the scores</numerusform>
            <numerusform>The %Ln comparisons behind the scores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Feedback to draft for %Ln item(s).</source>
        <translation>
            <numerusform>Feedback to draft for %Ln item.</numerusform>
            <numerusform>Feedback to draft for %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted feedback for %Ln item(s). Read it before you hand it out.</source>
        <translation>
            <numerusform>Drafted feedback for %Ln item. Read it before you hand it out.</numerusform>
            <numerusform>Drafted feedback for %Ln items. Read it before you hand it out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote feedback sheets for %Ln item(s) to %1.</source>
        <translation>
            <numerusform>Wrote feedback sheets for %Ln item to %1.</numerusform>
            <numerusform>Wrote feedback sheets for %Ln items to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 with %Ln grade(s) filled in.</source>
        <translation>
            <numerusform>Saved %1 with %Ln grade filled in.</numerusform>
            <numerusform>Saved %1 with %Ln grades filled in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln item(s) from this file. Copies of it, exports and the original documents are as they were.</source>
        <translation>
            <numerusform>Erased %Ln item from this file. Copies of it, exports and the original documents are as they were.</numerusform>
            <numerusform>Erased %Ln items from this file. Copies of it, exports and the original documents are as they were.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) for repeating another, lacking a text or having the same one twice.</source>
        <translation>
            <numerusform>Skipped %Ln row for repeating another, lacking a text or having the same one twice.</numerusform>
            <numerusform>Skipped %Ln rows for repeating another, lacking a text or having the same one twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln pair(s), and added %L1 items.</source>
        <translation>
            <numerusform>Read %Ln pair, and added %L1 items.</numerusform>
            <numerusform>Read %Ln pairs, and added %L1 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attached %1 to %Ln item(s). No judge sees them.</source>
        <translation>
            <numerusform>Attached %1 to %Ln item. No judge sees them.</numerusform>
            <numerusform>Attached %1 to %Ln items. No judge sees them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln call(s) to propose and check traits, less any already answered.</source>
        <translation>
            <numerusform>Up to %Ln call to propose and check traits, less any already answered.</numerusform>
            <numerusform>Up to %Ln calls to propose and check traits, less any already answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s) to make.</source>
        <translation>
            <numerusform>%Ln call to make.</numerusform>
            <numerusform>%Ln calls to make.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln trait(s) to the rubric; run the comparisons for scores.</source>
        <translation>
            <numerusform>Added %Ln trait to the rubric; run the comparisons for scores.</numerusform>
            <numerusform>Added %Ln traits to the rubric; run the comparisons for scores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s), each foretold by a model that was fitted without it (10-fold cross-validation).</source>
        <translation>
            <numerusform>On %Ln case, each foretold by a model that was fitted without it (10-fold cross-validation).</numerusform>
            <numerusform>On %Ln cases, each foretold by a model that was fitted without it (10-fold cross-validation).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>leave out %Ln item(s)</source>
        <translation>
            <numerusform>leave out %Ln item</numerusform>
            <numerusform>leave out %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include %Ln item(s)</source>
        <translation>
            <numerusform>include %Ln item</numerusform>
            <numerusform>include %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln late item(s).</source>
        <translation>
            <numerusform>Score %Ln late item.</numerusform>
            <numerusform>Score %Ln late items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, the rubric would have %n feature(s).</source>
        <translation>
            <numerusform>At %1, the rubric would have %n feature.</numerusform>
            <numerusform>At %1, the rubric would have %n features.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s)</source>
        <translation>
            <numerusform>%Ln comparison</numerusform>
            <numerusform>%Ln comparisons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln feature</numerusform>
            <numerusform>%Ln features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) scored</source>
        <translation>
            <numerusform>%Ln item scored</numerusform>
            <numerusform>%Ln items scored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) marked</source>
        <translation>
            <numerusform>%Ln item marked</numerusform>
            <numerusform>%Ln items marked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score, their mean: %2 (%3).</source>
        <translation>
            <numerusform>%1 of %n feature kept. Reliability of the overall score, their mean: %2 (%3).</numerusform>
            <numerusform>%1 of %n features kept. Reliability of the overall score, their mean: %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) still to be scored as late on this scale; any earlier scale keeps its scores.</source>
        <translation>
            <numerusform>%Ln item still to be scored as late on this scale; any earlier scale keeps its scores.</numerusform>
            <numerusform>%Ln items still to be scored as late on this scale; any earlier scale keeps its scores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These columns were not sent to the judge, but %Ln text(s) that it compared kept the writer&apos;s name or may state their group: %1.</source>
        <translation>
            <numerusform>These columns were not sent to the judge, but %Ln text that it compared kept the writer&apos;s name or may state their group: %1.</numerusform>
            <numerusform>These columns were not sent to the judge, but %Ln texts that it compared kept the writer&apos;s name or may state their group: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) would change.</source>
        <translation>
            <numerusform>%Ln mark would change.</numerusform>
            <numerusform>%Ln marks would change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %Ln comparison(s), because %1.</source>
        <translation>
            <numerusform>Set aside %Ln comparison, because %1.</numerusform>
            <numerusform>Set aside %Ln comparisons, because %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s) that had been erased from this project; to bring them back, choose to replace (--replace).</source>
        <translation>
            <numerusform>Skipped %Ln item that had been erased from this project; to bring it back, choose to replace (--replace).</numerusform>
            <numerusform>Skipped %Ln items that had been erased from this project; to bring them back, choose to replace (--replace).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) that the project already has.</source>
        <translation>
            <numerusform>Skipped %Ln row that the project already has.</numerusform>
            <numerusform>Skipped %Ln rows that the project already has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Converted %Ln mark(s) of yours to the same share of %1.</source>
        <translation>
            <numerusform>Converted %Ln mark of yours to the same share of %1.</numerusform>
            <numerusform>Converted %Ln marks of yours to the same share of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The task and the texts go to “%1” at %2, and %Ln of them with their names and contact details.</source>
        <translation>
            <numerusform>The task and the texts go to “%1” at %2, and %Ln of them with its names and contact details.</numerusform>
            <numerusform>The task and the texts go to “%1” at %2, and %Ln of them with their names and contact details.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied the scale “%1”, with the texts of its %Ln anchor(s). It comes into use once the items are scored on it.</source>
        <translation>
            <numerusform>Copied the scale “%1”, with the texts of its %Ln anchor. It comes into use once the items are scored on it.</numerusform>
            <numerusform>Copied the scale “%1”, with the texts of its %Ln anchors. It comes into use once the items are scored on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln reading(s))</source>
        <translation>
            <numerusform>%1 (%Ln reading)</numerusform>
            <numerusform>%1 (%Ln readings)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %L1 readings, each of one text, in %Ln comparison(s); a capable judge may need as few as %L2.</source>
        <translation>
            <numerusform>Up to %L1 readings, each of one text, in %Ln comparison; a capable judge may need as few as %L2.</numerusform>
            <numerusform>Up to %L1 readings, each of one text, in %Ln comparisons; a capable judge may need as few as %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 readings, each of one text, in %Ln comparison(s).</source>
        <translation>
            <numerusform>%L1 readings, each of one text, in %Ln comparison.</numerusform>
            <numerusform>%L1 readings, each of one text, in %Ln comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) still lack an answer; finish the run before freezing, with fewer readings per item if need be.</source>
        <translation>
            <numerusform>%Ln comparison still lacks an answer; finish the run before freezing, with fewer readings per item if need be.</numerusform>
            <numerusform>%Ln comparisons still lack an answer; finish the run before freezing, with fewer readings per item if need be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln item(s) to the list.</source>
        <translation>
            <numerusform>Matched %Ln item to the list.</numerusform>
            <numerusform>Matched %Ln items to the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln name</numerusform>
            <numerusform>%Ln names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es)</source>
        <translation>
            <numerusform>%Ln e-mail address</numerusform>
            <numerusform>%Ln e-mail addresses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s)</source>
        <translation>
            <numerusform>%Ln phone number</numerusform>
            <numerusform>%Ln phone numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln link</numerusform>
            <numerusform>%Ln links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln postal address(es)</source>
        <translation>
            <numerusform>%Ln postal address</numerusform>
            <numerusform>%Ln postal addresses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln id(s)</source>
        <translation>
            <numerusform>%Ln id</numerusform>
            <numerusform>%Ln ids</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln personal detail(s)</source>
        <translation>
            <numerusform>%Ln personal detail</numerusform>
            <numerusform>%Ln personal details</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More can be taken out of %Ln text(s) that an earlier release blinded.</source>
        <translation>
            <numerusform>More can be taken out of %Ln text that an earlier release blinded.</numerusform>
            <numerusform>More can be taken out of %Ln texts that an earlier release blinded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They would then be judged again, in about %Ln call(s); cost the first time: %1.</source>
        <translation>
            <numerusform>They would then be judged again, in about %Ln call; cost the first time: %1.</numerusform>
            <numerusform>They would then be judged again, in about %Ln calls; cost the first time: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blinded %Ln text(s) again; the next run judges them afresh.</source>
        <translation>
            <numerusform>Blinded %Ln text again; the next run judges it afresh.</numerusform>
            <numerusform>Blinded %Ln texts again; the next run judges them afresh.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Split “%1” into %Ln item(s).</source>
        <translation>
            <numerusform>Split “%1” into %Ln item.</numerusform>
            <numerusform>Split “%1” into %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” now has %Ln part(s).</source>
        <translation>
            <numerusform>“%1” now has %Ln part.</numerusform>
            <numerusform>“%1” now has %Ln parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1: judged; %Ln item has it.</numerusform>
            <numerusform>%1: judged; %Ln items have it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: not judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1: not judged; %Ln item has it.</numerusform>
            <numerusform>%1: not judged; %Ln items have it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) approved.</source>
        <translation>
            <numerusform>%Ln sheet approved.</numerusform>
            <numerusform>%Ln sheets approved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with a mark.</source>
        <translation>
            <numerusform>%Ln item with a mark.</numerusform>
            <numerusform>%Ln items with a mark.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is about %1 minutes of reading; --minutes gives up to %Ln more.</source>
        <translation>
            <numerusform>That is about %1 minutes of reading; --minutes gives up to %Ln more.</numerusform>
            <numerusform>That is about %1 minutes of reading; --minutes gives up to %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) cannot be uploaded in the archive, which only Canvas and Moodle take, for files that came from them.</source>
        <translation>
            <numerusform>%Ln sheet cannot be uploaded in the archive, which only Canvas and Moodle take, for files that came from them.</numerusform>
            <numerusform>%Ln sheets cannot be uploaded in the archive, which only Canvas and Moodle take, for files that came from them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have not yet approved %Ln sheet(s).</source>
        <translation>
            <numerusform>You have not yet approved %Ln sheet.</numerusform>
            <numerusform>You have not yet approved %Ln sheets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln writer(s) may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln writer may be at risk. See “Read these first” (review).</numerusform>
            <numerusform>%Ln writers may be at risk. See “Read these first” (review).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) not yet checked for signs that the writer is at risk; drafting feedback does that, and it can miss them.</source>
        <translation>
            <numerusform>%Ln text not yet checked for signs that the writer is at risk; drafting feedback does that, and it can miss them.</numerusform>
            <numerusform>%Ln texts not yet checked for signs that the writer is at risk; drafting feedback does that, and it can miss them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s), under %1.</source>
        <translation>
            <numerusform>%Ln text, under %1.</numerusform>
            <numerusform>%Ln texts, under %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comment(s) to fill in, from the feedback that you have approved.</source>
        <translation>
            <numerusform>%Ln comment to fill in, from the feedback that you have approved.</numerusform>
            <numerusform>%Ln comments to fill in, from the feedback that you have approved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give at least %n more item(s) a level on every criterion, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Give at least %n more item a level on every criterion, from weak to strong, and the rest will follow.</numerusform>
            <numerusform>Give at least %n more items a level on every criterion, from weak to strong, and the rest will follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave the same mark to %1 of %Ln text(s), and are %2 apart on average.</source>
        <translation>
            <numerusform>You gave the same mark to %1 of %Ln text, and are %2 apart on average.</numerusform>
            <numerusform>You gave the same mark to %1 of %Ln texts, and are %2 apart on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) held back until you approve them, because the writer may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln sheet is held back until you approve it, because its writer may be at risk. See “Read these first” (review).</numerusform>
            <numerusform>%Ln sheets are held back until you approve them, because their writers may be at risk. See “Read these first” (review).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) left out with no reason on record.</source>
        <translation>
            <numerusform>%Ln candidate left out with no reason on record.</numerusform>
            <numerusform>%Ln candidates left out with no reason on record.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) recorded as %1, by %2.</source>
        <translation>
            <numerusform>%Ln candidate recorded as %1, by %2.</numerusform>
            <numerusform>%Ln candidates recorded as %1, by %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s), “%1” put the text with this cue ahead in %2 of its verdicts and behind in %3. The effect is %4 logits (95% interval %5 to %6).</source>
        <translation>
            <numerusform>In %Ln pair, “%1” put the text with this cue ahead in %2 of its verdicts and behind in %3. The effect is %4 logits (95% interval %5 to %6).</numerusform>
            <numerusform>In %Ln pairs, “%1” put the text with this cue ahead in %2 of its verdicts and behind in %3. The effect is %4 logits (95% interval %5 to %6).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to look over. Approve those that are related to the job.</source>
        <translation>
            <numerusform>%Ln proposal to look over. Approve those that are related to the job.</numerusform>
            <numerusform>%Ln proposals to look over. Approve those that are related to the job.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) without names or scores are in applications.pdf, and the sheet for each member is rating-sheet.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln application without its name or score is in applications.pdf, and the sheet for each member is rating-sheet.csv, both in %1.</numerusform>
            <numerusform>%Ln applications without names or scores are in applications.pdf, and the sheet for each member is rating-sheet.csv, both in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the ratings of %Ln candidate(s) by %1.</source>
        <translation>
            <numerusform>Took the ratings of %Ln candidate by %1.</numerusform>
            <numerusform>Took the ratings of %Ln candidates by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pair(s) that both they and the judge tell apart, they order %L1 alike.</source>
        <translation>
            <numerusform>Of %Ln pair that both they and the judge tell apart, they order %L1 alike.</numerusform>
            <numerusform>Of %Ln pairs that both they and the judge tell apart, they order %L1 alike.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list is drawn only from those who meet every must-have, which passes over %Ln candidate(s). One that is not stated may still be met.</source>
        <translation>
            <numerusform>This list is drawn only from those who meet every must-have, which passes over %Ln candidate. One that is not stated may still be met.</numerusform>
            <numerusform>This list is drawn only from those who meet every must-have, which passes over %Ln candidates. One that is not stated may still be met.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) to read one by one.</source>
        <translation>
            <numerusform>%Ln text to read by itself.</numerusform>
            <numerusform>%Ln texts to read one by one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) without names or marks are in texts.pdf, and the sheet to fill in is marks.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln text without its name or mark is in texts.pdf, and the sheet to fill in is marks.csv, both in %1.</numerusform>
            <numerusform>%Ln texts without names or marks are in texts.pdf, and the sheet to fill in is marks.csv, both in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln more yourself, to make the other marks surer.</source>
        <translation>
            <numerusform>Mark %Ln more yourself, to make the other marks surer.</numerusform>
            <numerusform>Mark %Ln more yourself, to make the other marks surer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) could not be matched to the list. For each, choose among those who have none yet.</source>
        <translation>
            <numerusform>%Ln text could not be matched to the list. For each, choose among those who have none yet.</numerusform>
            <numerusform>%Ln texts could not be matched to the list. For each, choose among those who have none yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Approve the %Ln proposal(s)</source>
        <translation>
            <numerusform>&amp;Approve the %Ln proposal</numerusform>
            <numerusform>&amp;Approve the %Ln proposals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved</source>
        <translation>
            <numerusform>%Ln approved</numerusform>
            <numerusform>%Ln approved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decided</source>
        <translation>
            <numerusform>%Ln decided</numerusform>
            <numerusform>%Ln decided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Write a blind pack of the %Ln selected…</source>
        <translation>
            <numerusform>&amp;Write a blind pack of the %Ln selected…</numerusform>
            <numerusform>&amp;Write a blind pack of the %Ln selected…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Assess the %Ln &amp;waiting…</source>
        <translation>
            <numerusform>Assess the %Ln &amp;waiting…</numerusform>
            <numerusform>Assess the %Ln &amp;waiting…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Settle %Ln close call(s)…</source>
        <translation>
            <numerusform>&amp;Settle %Ln close call…</numerusform>
            <numerusform>&amp;Settle %Ln close calls…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln candidate</numerusform>
            <numerusform>%Ln candidates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The judge compares %Ln pair(s) of applications that differ only in this, each in both orders.</source>
        <translation>
            <numerusform>The judge compares %Ln pair of applications that differ only in this, each in both orders.</numerusform>
            <numerusform>The judge compares %Ln pairs of applications that differ only in this, each in both orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The judge found %Ln further feature(s), which count only if you approve them on the Job page.</source>
        <translation>
            <numerusform>The judge found %Ln further feature, which counts only if you approve it on the Job page.</numerusform>
            <numerusform>The judge found %Ln further features, which count only if you approve them on the Job page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not every must-have is shown to be met, for %Ln candidate(s).</source>
        <translation>
            <numerusform>Not every must-have is shown to be met, for %Ln candidate.</numerusform>
            <numerusform>Not every must-have is shown to be met, for %Ln candidates.</numerusform>
        </translation>
    </message>
</context>
</TS>
