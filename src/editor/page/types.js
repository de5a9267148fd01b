// What the server sends and takes. `src/editor/model/` and `src/editor/check/` say what each field means.
"use strict";

/**
 * Models.
 * @typedef {{width: number, cells: number[]}} Grid Bottom row first. A cell is a shape and an owner, or WALL.
 * @typedef {{row: number, column: number}} Spot
 * @typedef {Spot & {name: string, flow: string, side: number}} Port
 * @typedef {{type: "board", kind: string, grid: Grid, length: number, usage: string, knot: string, hands: number[][],
 *   turn: string, window: number[] | null}} BoardModel
 * @typedef {{type: "gadget", name: string, about: string, grid: Grid, ports: Port[], orientations: string[],
 *   hands: string[][], contract: string}} GadgetModel
 * @typedef {{name: string, kind: string | null, inflow: number | null, at: number[]}} Vertex
 * @typedef {{from: number, to: number, isBlue: boolean, isBlack: boolean, isTarget: boolean,
 *   fromPort?: string | null, toPort?: string | null}} Edge
 * @typedef {{type: "graph", kind: string, directed: boolean, vertices: Vertex[], edges: Edge[]}} GraphModel
 * @typedef {BoardModel | GadgetModel} GridModel
 * @typedef {GridModel | GraphModel} Model
 */

/**
 * Findings.
 * @typedef {{error: string, file?: string | null, line?: number | null, isLimit?: boolean}} Problem
 * @typedef {Spot & {length: number, blue: number, red: number, crossings: number, trivial: boolean,
 *   jones: string | null, name?: string | null}} ListedKnot
 * @typedef {{count: number, longest: ListedKnot[], blue: number, red: number}} KnotList
 * @typedef {{column: number, length: number, succeeds: boolean, stops: (Spot & {reason: string})[]}} PlayedStart
 * @typedef {{answer: boolean | null, starts: PlayedStart[], column: number | null, picture: Data | null}} Simulated
 * @typedef {{made: string, picture: Data, knots: KnotList, simulation: Simulated | null}} BoardFindings
 * @typedef {{clashes: number[][], problem?: Problem, check?: {holds: boolean, cases: number, reason: string | null},
 *   derived?: string, underived?: string, behaviours: string[], hasMore: boolean, breach?: Data,
 *   picture?: Data, shown?: number}} GadgetFindings
 * @typedef {{read: string, made: string, kind: string, builder: string, freeEnds: string[], warnings: string[], picture: Data,
 *   gadgets: {name: string, box: number[]}[], wires: {edge: number, path: number[][]}[]}} SourceFindings
 * @typedef {{name: string, inputs: string[], outputs: string[]}} OwnKind
 * @typedef {{problem?: Problem, clashes?: number[][], board?: BoardFindings, gadget?: GadgetFindings,
 *   source?: SourceFindings, ownKinds?: OwnKind[]}} Found
 * @typedef {{report: {answer?: boolean | null, winner?: string | null, method: string}, text: string | null,
 *   picture: Data | null}} Solved
 * @typedef {{report: {source: boolean | null, board: boolean | null, agree: boolean | null, lift_error?: string,
 *   stops?: {vertex: string, edge: string, reason: string}[]}, solution: string | null, picture: Data,
 *   times: (number | null)[]}} Verified
 */

/**
 * Play and figures.
 * @typedef {Spot & {piece: string, owner: string}} Placement
 * @typedef {{kind: string, text: string, picture: Data, moves: Placement[], legal: Placement[],
 *   hands: Record<string, number[]>, hint?: Placement | null, length?: number, usage?: string, knot?: string, longest?: number,
 *   isSolved?: boolean, scores?: Record<string, number>, mover?: string | null, passer?: string | null,
 *   winner?: string | null}} PlayState
 * @typedef {{width?: string, caption?: string, crop?: string, labels?: Record<string, string>,
 *   style?: Record<string, string | number | boolean>, play?: boolean, views?: string[], feed?: string[]}} FigureSettings
 */

/**
 * The session.
 * @typedef {{folder: string, first: string | null, kinds: {name: string, upright: number, shapes: number[]}[],
 *   orientations: string[], pieces: string[], reductions: string[], blank: Data, instances: {name: string, about: string}[],
 *   gadgets: {name: string, about: string}[]}} Hello
 * @typedef {{files: string[], isWhole: boolean, drafts: {id: string, name: string, time: number}[]}} Listing
 * @typedef {{players?: number, pieces?: string, inputs?: string, output?: number, reduction?: string, blue?: string,
 *   red?: string, gadgets?: string}} CompileOptions
 */
