// Package ags reads, validates and plans documents of the Agentic Graph
// Specification 1.0. It runs nothing and opens no network connection.
//
// [Load], [LoadFS] and [Parse] return a [Document], which keeps the place of
// every value. From it come the findings ([Document.Validate]), the digest, the
// typed [Graph] and the [Plan]. A Graph can also be built in code, written as
// JSON or YAML, and turned into a Document.
//
// [Record] and its parts are what a harness reports of a run.
package ags
