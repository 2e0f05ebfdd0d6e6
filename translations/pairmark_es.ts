<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>“%1” is not the identifier of an item, nor the name of just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1; check that you may read it and write to its folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairmark::Tr</name>
    <message>
        <source>%1 needs a whole number, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project file, such as class.pairmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual path:
  pairmark-cli import class.pairmark essays/
  pairmark-cli run class.pairmark --task &quot;...&quot; --endpoint URL --model NAME
  pairmark-cli export class.pairmark scores -o scores.csv

Each command has its own --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the rubric that tells a pile of texts apart, and scores each text with error bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; see --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairmark failed unexpectedly: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the judge compare random pairs of items</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) answered.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 200 invented cover letters with a simulated judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write sample.pairmark, rubric.csv and scores.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs no key and no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote sample.pairmark, rubric.csv and scores.csv to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the recommended model for --provider local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead; without this, it only says what it would download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints the file&apos;s path, which is what --model takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Add --yes to download it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table as CSV or for Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores with a row for each item and feature, and 95% limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier frozen scale (default: the latest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live fit, even if there is a frozen scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write here, as a workbook if it ends in .xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the scores table has a long form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Scores follow once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence from which a person could score it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a weak text looks like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a strong text looks like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take features out of the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep features whatever their reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let reliability decide again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the overall score a weighted mean of the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theirs; the others have 1 (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the judge&apos;s own overall verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a feature&apos;s name or description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its new name, or the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a feature of your own, which the next run scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the features of a rubric table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a column “feature” or “criterion”, and any of description, low, high and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as windows-1252 (default UTF-8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count several features as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or more; the first gives its name to all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free what was merged into a feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature that others were merged into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new feature of some of a feature&apos;s citations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature to split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new feature&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The citations&apos; names, as `show` lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move citations to another feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature to leave (default: all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature to join (default: none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More of the wording is less of that feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another reliability threshold, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rubric, or change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change costs nothing, and the scores follow at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a feature, with its citations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print an item&apos;s feedback, in the form in which it is edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item&apos;s identifier or name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in which # starts a heading and &gt; a quotation; empty to have it drafted again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the feedback for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a feedback sheet for each writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the judge write strengths and next steps, with quotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the sheets into a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is made if it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just these (default: all that have a score or a mark)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just this one (default: both)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose %1 or %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the items, and drop unreliable features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This asks nothing of the judge. Options are remembered in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the scores as a scale, on which late items can be scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call it; needed from the second version on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, exports show this scale, whatever else changes. The task and the judge
are needed only if the verdicts were imported and late items are to be scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the marks into a learning platform&apos;s gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Canvas, Moodle, Blackboard or Brightspace exported it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assignment, if there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the grades that are already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to save it (default: only show the changes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved; add -o FILE to save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the criteria that the judge cited into features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Citations: %L1. Features: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders, - for standard input, or files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s column of ids (default: found if clear)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s column of texts (default: found if clear)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s column of writers&apos; names (default: found if clear)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet (default: found if clear)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut a PDF into items: bookmarks, &quot;every 2&quot; or ranges such as 1-2,3,4-6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the judge see names and contact details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let these texts replace others that have the same ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add texts to a project, creating it if needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the same files again adds nothing; a file that has changed updates its items.
Then `pairmark-cli items PROJECT` lists those that a person should check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pairs of a preferred and a rejected text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a pair in each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: found by its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What both texts respond to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a new text replace one that has the same id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add comparisons that were made elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of verdicts, or JSON Lines of open comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are first, second, and one for each feature; &quot;overall&quot; holds the overall
winner. A cell is A (first is stronger), B, empty (not cited) or ? (not asked).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the best, and who is too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates and impact ratios by these metadata columns: &quot;sex,ethnicity&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report and every table behind it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what sways the judge, and set judges side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First ask this model, at the same endpoint, about the same pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of them, in all (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how well the features foretell an outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metadata column of numbers, or of yes and no (default: the imported pairs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 to check.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Print a text as the judge sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was imported, with names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep items from being judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have them judged after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items&apos; identifiers or names</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Say who wrote an item, and keep that from the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The writer&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add columns, such as a group or an outcome, that no judge sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with the items&apos; ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: the one that holds them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all that the file holds about a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be undone, so this is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing cannot be undone; add --yes to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review what was imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself, it lists the items that a person should check, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project whose judge to use, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the models that a provider offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one tiny, real comparison to see whether a judge works</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with a mark, of which %L1 borderline.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best to mark yourself, from weak to strong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the marks that you gave (the default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow grade boundaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: &quot;A=575, B=500, C=@essay-7&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a target distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark&apos;s share: &quot;A=20%, B=50%, C=30%&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the range of marks, and any letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest mark (at first 100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest (at first 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What marks are rounded to (at first 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each starts: &quot;A=90%, B=80%, C=70%, F=0&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark items yourself, as examples for the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points, a percentage or a letter; nothing after = takes a mark back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form ITEM=MARK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an override back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one mark, and no other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points, a percentage or a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why; it is needed, and goes into the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the scores into marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself, it lists the marks, and suggests items to mark yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the price table, or change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices are US dollars per million tokens, and hold for all your projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a model&apos;s price, or change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, as given to --model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a million tokens sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a million tokens of answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a million tokens read from the provider&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A price needs both --input and --output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the class report, or one item&apos;s record for an appeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item whose record is wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .pdf or .html file (default: print it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report (.pdf, .html) or a table (.csv, .xlsx) (default: print it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every item with a text already has its scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange requests and answers through files, or cancel a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a step with --offline, export, have the file answered, import, and run the step
again, until it finishes. Both files are in OpenAI&apos;s batch format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the requests that have no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON Lines file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take in a file of answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON Lines file of answers, in any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the open batches, and keep what they have answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pair of texts left to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have judged %Ln pair(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a second look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge pairs yourself, and see what needs a second look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself, it says how often the model agrees with you, and lists what to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a pair of texts to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your verdict on a pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item that you read as A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item that you read as B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your last verdict back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare, group and fit: from items to a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score late items on the frozen scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this project&apos;s scale, creating PROJECT if needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not check that the judge still agrees with the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the texts are for: the essay question or the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons wanted for each item, in all (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that suit essays, letters or other texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the random pairs (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off scores only the features that you added (default on)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Informative pairs in rounds (default), or the paper&apos;s random ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smart plan stops once every feature has this (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster citations with this model of the same endpoint; &quot;&quot; for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API&apos;s base URL, such as http://127.0.0.1:8080/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that judges; for the provider local, a GGUF file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1 (default: by endpoint)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most calls at once (default: by provider)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest answer, thinking included (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop before the project&apos;s total cost passes this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the cost cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s context in tokens (default, or 0: ask the server)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the key go unencrypted to this endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where that program is, for the provider local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key comes from PAIRMARK_API_KEY, or else from the system keychain.
Options are remembered in the project. Stop at any time with Ctrl+C: run again,
the command asks only for the answers that are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time, use the provider&apos;s half-price batch service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time, only queue the requests: see the requests command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without the pairs that the model has no room for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How scores are estimated: calibrated (default) or paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper estimator&apos;s penalty on scores (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop features below this, from 0 to 1 (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the paper&apos;s estimator has a lambda; add --estimator paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose --batch or --offline, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further comparisons for each item (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy more comparisons on just some features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy more comparisons for items that are too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where a project stands, even during a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures perplexity: a GGUF file, or a model on a server such as vLLM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That server, if not the judge&apos;s; its key is PAIRMARK_SCORER_KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GGUF file, or an embedding model at the judge&apos;s endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most traits to select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find them on just these items; &quot;&quot; for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find them on just the shortlist of K; 0 for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find them on at most this many items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other texts to set each one against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits to propose for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals to keep and check; 0 for one for each item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits to check in one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop those true of fewer of the items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of each text is scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the candidates (default), or try all on every text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propose, thin out, check and select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check new items, or traits that you added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate the items on the traits, model the preferences, and rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List traits of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take those off the list again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add traits to the rubric, as features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table of which items have which traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just the items that have all of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proposed, candidates or listed (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage must be proposed, candidates or listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the pile by yes/no traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself, it lists the traits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change to the rubric, the marks or what is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change that was last undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how likely it is that one item beats another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the comparisons behind an item&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feature&apos;s name (default: the overall score)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project file to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled; every answer received so far is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of an encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>$%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 style rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or not really a .%1 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not %1 text; save it as UTF-8, or name its encoding (for example windows-1252)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a word processor&apos;s document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its markup is nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its text is longer than the limit of %L1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a JSON array of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in Word&apos;s old format; save it as .docx, or install LibreOffice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibreOffice could not convert it; save it as .docx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a page has more than the limit of %L1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two of its bookmarks lead to page %1; split it by page ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its code page, %1, is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to the folder for temporary files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %L1 has a text longer than the 32,767 characters that Excel allows in a cell; export it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is larger than Excel allows; export it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %L1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has frozen scores, and its text has changed; import it under another name, or choose to replace the earlier text (--replace).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of %1 holds the items&apos; ids, such as “%2”, just as they are written here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has the id “%2” too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Pairmark reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a scan or a picture, with no text to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has much the same text as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (pages %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>leave out %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the texts; name one of %2 as the text column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which of the columns %1 to use; name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a column of preferred texts and one of rejected ones; name two of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier row has the id “%1” too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not say how to split a PDF; give “bookmarks”, “every 2” or rising page ranges such as “1-2,3,4-6”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>its %Ln page(s) do not fit that split</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it has no bookmarks; split it by page ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” already belongs to another text, from another file; change the ids, or choose to replace the earlier texts (--replace).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a weight such as 2, 0.5 or 25%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feature has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs just one column of names, called “feature” or “criterion”; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archives inside archives come to more than the limit of %L1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to import in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the %1 files can be imported:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quoted cell is not closed, or a quotation mark inside it is not doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not clear which sheet to use; name one of %1 as the sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in Excel&apos;s old format; save it as .xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two columns called “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column “%2”; it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the ids; name one of %2 as the id column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more cells than the header has; a text that contains the separator must be in quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 of %2 needs another name: a feature cannot be called “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column of verdicts, whose cells are A, B, ? or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not an object with “first”, “second” and “criteria”, each with a “name” and “stronger” A or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“first” and “second” must name two different items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” under “%2” is not A, B, ? or empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch ended before its turn came</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply names no batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch service&apos;s reply cannot be read; run again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider cannot find an open batch or its results; use the key that submitted it, or cancel the batch (requests cancel).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch service cannot be used: %1; run again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitting a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Submitted a batch of %Ln request(s). It may take up to a day; you can stop waiting, and run again later to collect it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The batch was not accepted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch at %1 is still open; go back to that endpoint to collect or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The provider no longer has a batch of %Ln request(s); the next run asks again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch&apos;s results leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge cannot be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text of at most %L2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply does not hold an embedding for each text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has given embeddings of different sizes; is it still the same model?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint must be a plain URL, with no password or query in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint must be a URL such as http://127.0.0.1:8080/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reach %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to %1 ended before the answer came</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key would cross the network unencrypted to %1; use https, use no key, or allow plain HTTP for that server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key contains a space or another character that no key has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pointed to another server, %2, which Pairmark will not contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot list the models: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at %1, and up to %3 for calls whose replies were lost, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at %1, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server stopped before it was ready: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server was not found; install llama.cpp (“brew install llama.cpp” on macOS or Linux, “winget install llama.cpp” on Windows, or “conda install -c conda-forge llama.cpp”), and tell Pairmark where it is if it is not on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a free model (Apache-2.0 licence) that needs about 6 GB of memory. The download is 2.5 GB, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading, in MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download stopped (%1); start it again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 sent is not a GGUF model file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model file needs the program pairmark-llama, which this Pairmark was built without; install llama.cpp (“conda install -c conda-forge llama.cpp”) and build again with CMAKE_PREFIX_PATH set to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairmark-llama stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its probabilities make no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not return the probabilities of the prompt&apos;s own tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” at %2 cannot measure perplexity: %3. vLLM can, and so can a GGUF model file on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no usable answer (%1); run again to retry.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must give each model an “input” and an “output” price; mend or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A price cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the account has no credit or quota left (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the provider&apos;s moderation turned a text down (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key is missing or was not accepted (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the endpoint or the model was not found (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rate limit was reached (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texts are too long for the model (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server is busy or failing (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server rejected the request (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server read only %1 of about %2 tokens; give the model a longer context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer was cut off at the limit on its length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model refused to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is not in the provider&apos;s format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no provider “%1”; choose one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, because the server takes no calls at all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, because one request after another fails: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is not the JSON that was asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer has no valid “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items have no column “%1”; attach a table that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items have no column “%1”; they have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved by a newer Pairmark; update Pairmark to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Pairmark is working on %1; wait for it to finish, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; open it, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Pairmark project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged; restore it from a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full; free some space and try again, and nothing saved so far is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comparison has a verdict on it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s verdicts on it could be pure chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of the differences between these scores is real, and the rest is noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gender or sexuality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>religion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>health or disability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>family status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>politics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept out: may reflect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept, not compared yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped: never cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped: low reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped: could be chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score, their weighted mean: %2 (%3).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Features need a reliability of %1, as set before comparing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features need a reliability of %1; before comparing it was set at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two equal items, “%1” picks the one shown first %2% of the time (between %3% and %4%).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By feature, this runs from %1% to %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not linked to the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>few comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contradictory verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores come from the simulated judge, and the letters and their writers are invented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each item was compared with its partner only. A score says how it differs from that partner, and cannot be set beside a third item&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overall scores are mostly noise: do not grade or choose anyone by them. More comparisons, or a more capable judge, may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No feature is in the rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge cited “%1”, which may reflect a writer&apos;s %2. It is kept out of the rubric, but may have swayed the overall verdicts; set weights to rest the overall score on the rubric alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” leans strongly towards one position. The scores allow for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain of comparisons links these items to the rest, so their scores cannot be set beside the others&apos;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items have too few comparisons for a firm score: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdicts on these items contradict each other, so read them yourself: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No scores here for %n item(s), for lack of comparisons.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is another project&apos;s. The scores are on it, but the ranks are among this project&apos;s items only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit did not settle, so the scores are approximate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (reversed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may reflect a writer&apos;s %1, so it counts only if you keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” mean much the same, and their scores correlate at %3; you could merge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” says little about “%2” (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be strong on “%2” (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be weak on “%2” (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is among the stronger sides of your work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: You have most to gain here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: What to aim for: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback can have at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotation “%1” is not in this item&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names another writer, and feedback must not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than a gradebook&apos;s limit of 100 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text in the expected encoding; export the gradebook as CSV, or name its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a gradebook with an assignment from Canvas, Moodle, Blackboard or Brightspace; use the file just as it was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column to fill in; name one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” belongs to two students or two items, so it is not clear whose mark is whose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items&apos; ids are from a %1 download, and this file does not have them; use that course&apos;s gradebook or, for Moodle, the assignment&apos;s grading worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No student in the gradebook has the id of an item, such as “%1”; marks are never matched by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has another grade, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say what the assignment is out of, so the marks go in as they are, out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks are out of %1 and the assignment is out of %2, so they are converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This assignment is graded on a scale of words, and only points can be filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no item has this id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the item has no mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the item with this id is by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gradebook: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) to fill in. No other cell changes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Marks that have no row in the gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An impact ratio is a group&apos;s rate over the highest group&apos;s, and is called low under 0.8. Groups under 2% get none. With few people, rates differ widely by chance: the brackets are 95% intervals. The groups were never shown to the judge. This can feed an independent audit, but is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortlist of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those before you decide, or settle them with more comparisons.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of top %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are shown; the exported table has everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have no usable score, which is not a low one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was assessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has more than %2 different values, so it does not name groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed; too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortlist&apos;s size must be between 1 and %1, the number of scored items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the text shown first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the longer text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foretold by length alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foretold by the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the overall verdict is made of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs features, and at least 20 overall verdicts from one judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature&apos;s share of what the features explain, with its 95% interval; the line is at 0. Features that go together are hard to tell apart, and get wide intervals. Dropped features are included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 on the same pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have judged no pair in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit of the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position and length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50% is chance. “Foretold” is the share of held-out overall verdicts that a model of just those things gets right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must hold numbers, or yes and no, and %2 has “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the column that holds the outcome, or import pairs of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which text was preferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model needs at least one feature, and %1 cases with both scores and an outcome; there are %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the same for every item, so there is nothing to foretell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its variance is foretold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it is foretold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From length alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the same guess for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s), each foretold by a model that was fitted without it (10-fold cross-validation).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 more had no scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in the outcome for one more point on a feature, with the others equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in the log-odds for one more point on a feature, with the others equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 95% interval that crosses the line may be chance, and none shows a cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark “%1” falls between two steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark “%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one mark, as in A=575 for a boundary or A=20% for a share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mark at least %n more item(s) yourself, from weak to strong, and the rest will follow.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your marks do not rise with the scores, so no other mark can follow from them; mark more items, from weak to strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark %1 needs a higher score than the one below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares must be positive and add up to 100, and they add up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no scores to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overridden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no marks yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form A=90; put commas between several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest mark must be below the highest, and both between 0 and %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of %1 do not lead from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letter “%1” is given twice, or starts at the same mark as another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No letter covers the marks below %1; add one that starts at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a mark from %2 to %3, nor one of the letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be points or a letter; write %1/%2 for points, or #%1 for the letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave it %1, and its score points to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no score, and so no mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its score is in doubt: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1, with a chance of %2 that it belongs across a boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s scores agree with %1 of your %n verdict(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You preferred it to %1, which the model is %2 sure is the stronger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln item(s) have a mark, from %2 to %3 out of %4. The mean is %5.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>borderline (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What tells the texts apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The likely range is the 95% interval of the mark that the scores give. A mark is borderline if that range crosses a boundary; in brackets is the chance that it belongs across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>around average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a sample: the judge is simulated, and the text and its writer are invented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lowest overall score for each mark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the share that gets each mark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line through the marks that were given by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dark mark is the best estimate, and the band shows how far off it could be. The profile comes from comparing the texts in pairs, with the help of a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the 95% interval is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withheld, because it names another writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>500 is average. Each band holds the true score 19 times out of 20, unless the judge is consistently wrong about this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %Ln comparison(s) behind the scores</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weaker on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is a comparison with another text, which is not named. * marks a difference that the judge called clear. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text, as the judge saw it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not frozen, so the scores may still change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weighted mean of the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the judge&apos;s overall verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (for an earlier text)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that a reader cannot see is withheld from the judge: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>addresses the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to address the judge, who is told not to comply: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages of %1 are pictures, which the judge cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is protected by a password; ask for a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to, and import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scanner&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of %1 is a scanner&apos;s reading of a picture; compare the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>garbled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some letters could not be read, and may look like mistakes: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several files were handed in; this text is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to hold %1 letters. A PDF can be split when it is imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text is the same as that of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near-duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text is much the same as that of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>very short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is very short; the usual number of words is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that were compared within their pairs only cannot be ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not both scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie within the error bars; the chance that %1 is stronger is %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stronger, with a chance of %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items have not been rated on “%1” yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits that foretell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because their ratings hardly vary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it hold up when used to choose?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the model that chose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two models, from separate halves of the cases. One picks the best of several random items, and both score it, in SDs above the mean. The closer the two columns, the more the choice can be trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No traits have been selected yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected from %1 candidates on %2 items. With them, the mean perplexity of “%3” falls from %4 to %5; that took %6 scored tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trait&apos;s gain is how far it lowers the perplexity: how much it helps to foretell the texts, beyond the traits above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was cited as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feature cannot be called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There already is a feature called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description of “%1” is longer than the limit of %L2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight must be between 0 and a million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not discovered, so it holds no citations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no feature called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been merged into another feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>let reliability decide on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reword %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weigh %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be merged with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may reflect who a writer is; keep it first if it is to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unmerge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been merged into “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not among the citations of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than the limit of %1 added features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There already is a scale called “%1”; give the new version another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no verdicts yet; run the comparisons, or drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no scores to freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (discovered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting citations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring, round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item cannot be compared with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not judged any pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes from imported verdicts, so the judge cannot add to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is kept out of the rubric; keep it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores rest on imported features only, so the judge cannot add to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item that has no text, or is left out, cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the simulated judge reads only the sample&apos;s letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposing traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing the traits&apos; extremes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selecting trait %1 of up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the task, and choose the judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cost, and start comparing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the rubric and the scores, then freeze them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln late item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hand back the marks and the feedback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a few essays yourself, and the rest will follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw up the shortlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of comparisons per item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of calls at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on an answer&apos;s tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no estimator “%1”; choose calibrated or paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set the threshold to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) for an earlier model, task or text will be kept but not counted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing, round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) queued; export them to a request file, import the answers, and run this step again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln request(s), and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>grouping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs about %1 tokens, and the model&apos;s context has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name; export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every scored item has its feedback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Feedback to draft for %Ln item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted feedback for %Ln item(s). Read it before you hand it out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Writing feedback sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote feedback sheets for %Ln item(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save the filled gradebook under another name, so that the exported one stays as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 with %Ln grade(s) filled in.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote the report and its tables to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch is still open, and its answers may be about this person; finish or cancel it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has the same text, and keeps it; erase that item too if it is the same person&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other people&apos;s texts still mention %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln item(s) from this file. Copies of it, exports and the original documents are as they were.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The project keeps %Ln earlier item(s) that the source no longer has.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review the items: %Ln is/are flagged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln item(s); a judge&apos;s answers about an earlier text no longer count.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln item(s) unchanged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as they hold no verdicts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln comparison(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced this file&apos;s earlier verdicts with %Ln comparison(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The project already has these verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) for repeating another, lacking a text or having the same one twice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln pair(s), and added %L1 items.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No item has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Attached %1 to %Ln item(s). No judge sees them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A second opinion needs comparisons by a judge behind an endpoint; run those first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second opinion needs another model than the judge, and at least one pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second opinion can only be asked for live, not in a batch or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foretelling %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test comparison failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” works: it answered a test comparison in %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” answered a test comparison in %2 s, but preferred the plainly worse text; it may judge badly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No batch is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batches are closed, and the answers that they already had are saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln request(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers no request of this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no answers: each line needs a “custom_id” and a “response”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln unreadable line(s), starting with line %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The file says that “%1” answered, but the answers count as the work of the model that was asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) meant for another project.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Answers: %L1 new, %L2 failed, %L3 already here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No judge has been chosen; give a provider or an endpoint, and a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project would send its texts to %1, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of “%1” is unknown, so the cost cap cannot be kept; enter its price first (prices set).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a judge behind an endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model has been chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairmark cannot send batches to this provider; use a request file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, or is not a GGUF model file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This judge&apos;s provider has no embeddings; clear the embedding model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embeddings cannot go into a request file; clear the embedding model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be a score or an item; write %1.0 for the score, or @%1 for the item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boundary is a score, not points, and the scores run from %1 to %2; “%3” is far outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no score, so it cannot be a boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boundary is fixed at %1, and the score of “%2” can still move; freeze the scores to keep the two together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule “%1” cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points in your own marks and in any rule stay as they were, and are now out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change the marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave %1 the mark %2, which would be out of range; change that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An override needs a reason, of at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no override to withdraw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks, feedback sheets and a filled gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays by 15-year-olds on whether schools should offer classes from home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortlist, and a record for an audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover letters for a warehouse supervisor, who leads a team of six and plans the deliveries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores and traits for any pile of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Product reviews, which should help a buyer to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “%1”; choose essays, letters or other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That is about %2 tokens. Nothing is sent: the requests wait for a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The simulated judge makes them on this computer, for free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task and the texts, less the names and contact details found in them, go to “%1” at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s price is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roughly %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 That is about %3 tokens (%4), and takes %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comparisons are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln comparison(s) to make; fewer if the rubric becomes reliable sooner.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) to make.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late item(s) to score.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>clearly stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clearly weaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slightly stronger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slightly weaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an anchor of the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an erased item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This item was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose score is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no verdicts of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stronger in %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing needs at least two items with text, and the project has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge needs a task: a sentence or two on what the texts are for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With discovery off there is nothing to ask; add a feature of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 items, each can have only %2 different comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some citations have not been grouped yet, and do not count until they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to score yet; compare the items, or import verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of further comparisons must be between 1 and 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items are compared within their pairs only, so there is nothing more to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are another judge&apos;s or task&apos;s; run the comparisons first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was bought before and not finished, so nothing more is bought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) got no usable answer (%1); run again to retry.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The latest answers do not count yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds other work than the sample; move it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scale to score on yet; freeze the scores first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale “%1” rests on imported verdicts alone; import the items&apos; texts, choose a task and a judge, and freeze a new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale “%1” was made with “%2”; go back to that judge, or compare again and freeze a new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale “%1” was made with a prompt that this Pairmark does not have; freeze a new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was scored, because the judge has drifted since the freeze: on anchors it agrees with the scale %1% of the time (%2% expected) and picks the first text %3% of the time (%4% expected); compare again and freeze a new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some citations have not been grouped; finish the run before freezing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores are already frozen as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since “%1” was frozen, %2 has changed; give the new version a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Froze the overall score and %n feature(s) as “%1”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no frozen scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The scale “%1” is now in use, with the texts of its %Ln anchor(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The task has changed since the freeze; the judge is given the scale&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scale called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since “%1” was frozen, %2 has changed. Scores and exports stay as they were until you freeze a new, named version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons: %L1 answered, %L2 pending, %L3 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %L2 in an open batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Citations: %L1, of which %L2 still to group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen scales: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project names %1 for traits, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selecting traits needs a model that gives the probability of a text, which chat services do not; choose as the scorer a small GGUF model file, or a model on a vLLM server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts are then scored on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts then go to “%1” at %2 to be scored, many times over; that is not in the estimate, but counts against the cost cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring cannot go into a request file; choose a GGUF model file as the scorer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding traits needs an embedding model; choose as the embedder a GGUF file, or a model at the judge&apos;s endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of texts to contrast with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of proposals for each item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of traits in a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least share that a trait is true of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of words to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortlist&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form COLUMN=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding traits needs at least %1 items with text, and there are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no traits yet; find some, or add your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trait&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln call(s) to propose and check traits, less any already answered.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No answers are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s) to make.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The number of characters in a trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was selected, and the later traits&apos; gains rest on it, so it cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln trait(s) to the rubric; run the comparisons for scores.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At %1, the rubric would have %n feature(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It would lose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would gain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;SVG drawings (*.svg);;PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart&apos;s name must end in .png, .svg or .pdf, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the features go together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map needs two features in the rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger a blue square, the more two features go together. An orange circle means that one is high when the other is low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score (500 is average)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %L2 items, from weakest to strongest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items from weakest to strongest, with 95% intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairmark projects (*.pairmark)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV tables (*.csv);;Excel workbooks (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf);;Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the filled gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace the grades that are already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a filled copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the exported gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.tsv *.xls *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drafted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sheet is about that writer&apos;s text alone, and every quotation is checked against it. Read them before they go out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record for an appeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the feedback…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve this…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback sheets appear here once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draft feedback with quotations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the &amp;gradebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write all sheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a heading with #, and a quotation from the text with &gt;. Clear everything to have it drafted again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for the sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sways the judge, and what the features foretell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Attach a table of outcomes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s audit appears here once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a second &amp;model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which other model of the same provider? The scores do not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which text of a pair was preferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents, tables and archives (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the &amp;judge see names and contact details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace earlier texts that have the same ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import with options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not; or type page ranges, such as 1-2, 3, 4-6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Id column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a &amp;PDF by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the judge sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which version of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This item is left out, and will not be judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import documents, a table, or a download from your learning platform. Then look at the flagged items, and at what the judge will see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Writer&apos;s name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: choose the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the texts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A download from Canvas, Moodle, Blackboard or Teams, just as it came;
or documents, a folder, or a table with a column of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show only the %L1 flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import with options: split a PDF, choose columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach columns, such as groups or outcomes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import verdicts that were given elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import pairs of preferred and rejected texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a f&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One text, files, or a spreadsheet&apos;s cells with their header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inc&amp;lude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writer&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wrote this? The judge will not see the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1? The text, the name, the scores and all that the judge said about it are removed from this file. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key goes to the system keychain, never into the project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the key go &amp;unencrypted to this server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;List models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste your API key; leave this empty if it is saved already, or none is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose key is it? Or choose a model on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download the recommended model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;GGUF file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate llama-&amp;server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;rovider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no system keychain, so the key is kept only until Pairmark closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated judge (for the sample only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is saved for one address, so choose its provider too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate llama-server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model that compares the texts, and what it should know about them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of te&amp;xts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essay question or the job, and who wrote the texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the &amp;judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost cap and advanced settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: see the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln model(s); choose one from the list.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons per item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most. More give narrower error bars, and cost more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a million tokens in, and out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most; Pairmark slows down for a rate limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tokens. Raise this if answers are cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discover &amp;features, beside any that I add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Informative pairs, until reliability reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random pairs, as in the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: makes grouping cheaper for thousands of items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters, if any: A=90%, B=80%, C=70%, F=0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few items that I mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade boundaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How marks are set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundaries or shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: A=575, B=500, C=Ann Lee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark&apos;s share, for large groups: A=20%, B=50%, C=30%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a few items from weak to strong, and the rest follow their scores. Eight is usually enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an item to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks can be given once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Suggest one to mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Override…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export marks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your mark is an example for all the others. Give an empty one to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override a mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty to withdraw an override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes the mark of %1 and no other. The reason goes into the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score follows from the item&apos;s comparisons. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparisons behind the selected score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read both texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both texts, as the judge saw them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the judge found the text on the left %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project does not hold this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← The left is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right is better →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ← or → for the better text. Your verdicts count towards the scores, and show how far to trust the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the model against your own judgement, and read the items that are least certain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Judge pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs to judge appear here once there are texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Second look (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item needs a second look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a row to read the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Override its mark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Citations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;plit off…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a citation such as “wordy”, of which more is worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2×): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off a feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another description, it must be compared again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the features in the rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which text serves the task better, all things considered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Citations left over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How scores are estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop below reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Estimator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lambda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the calibrated error bars can be taken at their word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename or reword…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge the selected features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unmerge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Let reliability decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the &amp;weight…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear all weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Improve with more comparisons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” will be scored by the next comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) will be scored by the next comparisons.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reword the feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overall score becomes the weighted mean of the rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would be kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would be dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features that tell these texts apart. Untick any that should not count; changes cost nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric appears here once the items have been compared.
If you have criteria of your own, add them now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mer&amp;ge them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;feature of your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;rubric from a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: see the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;dvanced…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if the t&amp;hreshold were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no item)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s settings have just changed; check them and start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project names %1 as its judge, which you have not chosen on this computer. Send the texts there, with your key for it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons, at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left in this stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge reads the texts in pairs and says how they differ. Every answer is saved as it arrives, so you can cancel or close at any time and go on later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost appears here once there are texts, a task and a judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send as a half-price batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue for a request file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip pairs that are too long for the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export requests…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the &amp;batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other ways to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in an open batch. Continue to wait for the answers.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, and asked again when you continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They appear here after the first round of comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the scores before you hand them out. They then never move, and work that arrives late is scored on the same scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;check that the judge still agrees with the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Freeze the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use another project&apos;s scale…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score this pile on the scale of an earlier one, such as last term&apos;s class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The scale “%1” is in use, with the overall score and %n feature(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is frozen yet: the scores still follow every change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for the new version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Score the late items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import late items…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that you import after freezing wait here to be scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another project&apos;s scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln late item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tied with %Ln other item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>500 is average. The ± holds the true score 19 times out of 20, so items whose bands overlap are tied. Scores are not marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores appear here once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores are frozen as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which items to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful or not scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two items to see how likely it is that one beats the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Why this score?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;these more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy more comparisons for the selected items only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport scores…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores in logits, a row for each &amp;feature…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rubric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;orrelations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Position bias…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verdicts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Citations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Items…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;other tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Pairmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge is still working. The answers so far are saved, and you can go on later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Pairmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairmark %1 is free software under the GNU General Public License, version 3. Its French and Spanish were translated by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change is saved as you make it, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Pairmark and open it again to have all of it in this language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy, and go on in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) scored</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>frozen as “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) marked</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show every tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest, with each one&apos;s chance of truly belonging there. The decision is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;laces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for an &amp;audit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the shortlist…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortlist appears here once the items have been compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a table of groups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for the audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model files (*.gguf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items to find them on, at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts to set each against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals for each item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits in one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of each text to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop those true of under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try every candidate on every text: exact, but much slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge proposes and checks traits. A second, small model then keeps those that best help it to foretell the texts, and a third tells which proposals mean the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GGUF file, or a model on a vLLM server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if it is not a file, nor at the judge&apos;s endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GGUF file, or a model at the judge&apos;s endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the shortlist of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only items where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is in this pile? Yes/no statements that describe it best, the most telling first. Select some to see the items that have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference &amp;model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no traits yet. Find some, or add your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits can be found once there are texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;traits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;items shown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find traits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check new items…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the &amp;rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rate the items on the traits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A statement that is true or false of one text, such as “Names the company.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a pile of essays or cover letters. A language model compares them in pairs; Pairmark finds the rubric in the differences that it cites, and scores every text with error bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 invented cover letters and a simulated judge. It needs no key and no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with your own texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the kind and then the files, or drop them here. The project is saved as you go, among your documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New empty project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
