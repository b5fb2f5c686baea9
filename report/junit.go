package report

import (
	"bufio"
	"encoding/xml"
	"fmt"
)

type junitSuites struct {
	XMLName  xml.Name   `xml:"testsuites"`
	Tests    int        `xml:"tests,attr"`
	Failures int        `xml:"failures,attr"`
	Suite    junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// writeJUnit makes a failed test of each finding that fails the run, and a skipped one of any other.
func writeJUnit(w *bufio.Writer, r *Report) error {
	suite := junitSuite{Name: "replicalint", Output: r.closingLine()}
	for _, f := range r.Findings {
		file := inline(RelativePath(r.Root, f.File))
		test := junitCase{Name: inline(fmt.Sprintf("%s at line %d:%d", f.Rule.ID, f.Line, f.Column)), Class: file, File: file, Line: f.Line}
		if f.Severity >= r.FailOn {
			test.Failure = &junitMessage{Message: inline(f.Message), Type: f.Severity.String(), Text: fullText(f)}
			suite.Failures++
		} else {
			test.Skipped = &junitMessage{Message: inline(f.Message)}
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, test)
	}
	if suite.Failures == 0 {
		// Readers take a report with no test for a broken one.
		suite.Cases = append(suite.Cases, junitCase{Name: "check", Class: "replicalint"})
	}
	numberRepeats(suite.Cases)
	suite.Tests = len(suite.Cases)
	fmt.Fprint(w, xml.Header)
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	err := encoder.Encode(junitSuites{Tests: suite.Tests, Failures: suite.Failures, Suite: suite})
	fmt.Fprintln(w)
	return err
}

// numberRepeats makes the names in a class unique, since GitLab keeps only the first test of a name.
func numberRepeats(tests []junitCase) {
	type key struct{ class, name string }
	seen := map[key]int{}
	for i, test := range tests {
		k := key{class: test.Class, name: test.Name}
		seen[k]++
		if seen[k] > 1 {
			tests[i].Name += fmt.Sprintf(" (%d)", seen[k])
		}
	}
}
