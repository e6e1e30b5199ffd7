package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// table starts a Markdown table, whose lines row then prints as they are measured.
func table(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row(columns...)
	row(slices.Repeat([]string{"---"}, len(columns))...)
}

func row(cells ...string) { fmt.Printf("| %s |\n", strings.Join(cells, " | ")) }

func seconds(d time.Duration) string {
	if d < time.Second {
		return rounded(d.Seconds()*1000) + " ms"
	}
	return rounded(d.Seconds()) + " s"
}

func mebibytes(n int64) string { return rounded(float64(n)/(1<<20)) + " MiB" }

func ratio[T ~int64](a, b T) float64 { return float64(a) / float64(b) }

func times(ratio float64) string { return rounded(ratio) + "×" }

func rounded(x float64) string {
	switch {
	case x < 2:
		return strconv.FormatFloat(x, 'f', 2, 64)
	case x < 20:
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', 0, 64)
}

// thousands spells a count as the docs do: 10,000.
func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

// target returns a figure with its target beside it, and counts a miss.
func (b *bench) target(figure, target string, met bool) string {
	if !met {
		b.missed++
		return fmt.Sprintf("**%s (%s: missed)**", figure, target)
	}
	return fmt.Sprintf("%s (%s)", figure, target)
}

func (b *bench) atLeast(ratio, least float64) string {
	return b.target(times(ratio), fmt.Sprintf("≥ %.3g", least), ratio >= least)
}

func (b *bench) atMost(ratio, most float64) string { //nolint:unparam // each target is stated where it is measured
	return b.target(times(ratio), fmt.Sprintf("≤ %.3g", most), ratio <= most)
}
