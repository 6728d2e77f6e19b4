export interface Sample {
  file: string;
  text: string;
  /** `ID from-to text` */
  criteria: string[];
}

/** A typical document for each reader, by its shape. */
export const SAMPLES: Record<string, Sample> = {
  kiro: {
    file: '.kiro/specs/kayak-hire/requirements.md',
    text: `# Requirements Document
## Introduction
Hiring must be quick.
## Glossary
- **Desk**: The system that SHALL be built.
## Requirements
### Requirement 1: Booking
**User Story:** As a paddler, I want to book a kayak, so that one waits for me.

#### Acceptance Criteria
1. WHEN a paddler books THEN the Desk SHALL hold the kayak
   for 30 minutes
2. THE Desk SHALL record:
   - the paddler's name
   - the launch time
### Requirement 2
**User Story:** As a warden, I want to see late boats, so that I can search.

#### Acceptance Criteria
1. IF a kayak is late, THE Desk SHALL alert the warden`,
    criteria: [
      'kayak-hire/1.1 11-12 WHEN a paddler books THEN the Desk SHALL hold the kayak for 30 minutes',
      "kayak-hire/1.2 13-15 THE Desk SHALL record: the paddler's name; the launch time",
      'kayak-hire/2.1 20-20 IF a kayak is late, THE Desk SHALL alert the warden',
    ],
  },
  openspec: {
    file: 'openspec/specs/moorings/spec.md',
    text: `# moorings Specification
## Purpose
TBD
## ADDED Requirements
### Requirement: Claim a mooring
The API SHALL let a skipper claim a mooring.

#### Scenario: It is free
- **WHEN** a skipper sends \`POST /moorings\`
- **THEN** the status is 201
- **AND** a receipt is sent

### Requirement: Quiet hours
The API SHALL send no mail at night.
## REMOVED Requirements
### Requirement: Fax
The API SHALL send a fax.`,
    criteria: [
      'moorings/1 5-6 The API SHALL let a skipper claim a mooring.',
      'moorings/1.1 8-11 It is free: WHEN a skipper sends `POST /moorings` THEN the status is 201 AND a receipt is sent',
      'moorings/2 13-14 The API SHALL send no mail at night.',
    ],
  },
  'spec-kit': {
    file: 'specs/007-tide-tables/spec.md',
    text: `# Feature Specification: Tide tables
**Input**: User description: "tides must be shown"
## User Scenarios & Testing *(mandatory)*
### User Story 1 - See the tide (Priority: P1)
A sailor opens the page and can read the next tide.

**Why this priority**: It must come first.

**Independent Test**: Can be tested by opening the page.

**Acceptance Scenarios**:

1. **Given** a harbour, **When** it is opened, **Then** the next tide is shown
### Edge Cases
- What happens with no signal?
- What if the harbour is unknown? The page says so.
## Requirements *(mandatory)*
### Functional Requirements
- **FR-001**: System MUST show heights in metres.
- **FR-002**: System MUST [specific capability]
### Key Entities
- **Tide**: A height, which must have a time.
## Success Criteria
- **SC-001**: A tide is found in 10 seconds.
## Assumptions
- Sailors must have a phone.`,
    criteria: [
      'tide-tables/US1.1 13-13 Given a harbour, When it is opened, Then the next tide is shown',
      'tide-tables/1 16-16 What if the harbour is unknown? The page says so.',
      'FR-001 19-19 System MUST show heights in metres.',
      'SC-001 24-24 A tide is found in 10 seconds.',
    ],
  },
  bmad: {
    file: 'docs/stories/3.2.story.md',
    text: `# Story 3.2: Log a catch
## Story
**As an** angler,
**I want** to log a catch,
**so that** I remember it.
## Acceptance Criteria
1. A catch has a species.
2. **Photos**
   - up to three
   - JPEG only
## Tasks / Subtasks
- [x] The form must be built (AC: 1)
## Dev Notes
### Technical Requirements
- The table MUST have an index.`,
    criteria: ['US3.2-AC1 7-7 A catch has a species.', 'US3.2-AC2 8-10 Photos: up to three; JPEG only'],
  },
  scenarios: {
    file: 'features/ferry.feature',
    text: `@boats
Feature: Ferry
  # The fares must be checked.
  Background:
    Given a timetable

  Scenario Outline: Boarding
    When a <kind> boards
    Then the fare is <fare>

    Examples:
      | kind | fare |
      | dog  | 1    |`,
    criteria: ['ferry/1 7-9 Boarding: When a <kind> boards Then the fare is <fare>'],
  },
  document: {
    file: 'docs/SRS.md',
    text: `# Software Requirements Specification
## 1. Introduction
This document describes what the lock must do.
## 2. Functional Requirements
### FR-01: Gates
The system shall open one gate at a time.
- Gates must close within 90 seconds
- A bell must ring first

| ID | Requirement |
|---|---|
| FR-02 | The keeper can stop a gate. |
## 3. Out of scope
- FR-03: The system shall sell tickets.`,
    criteria: [
      'FR-01 5-6 The system shall open one gate at a time.',
      'FR-01.1 7-7 Gates must close within 90 seconds',
      'FR-01.2 8-8 A bell must ring first',
      'FR-02 12-12 The keeper can stop a gate.',
    ],
  },
  checklist: {
    file: 'launch.md',
    text: `# Slipway
- [x] Winch log
- [ ] Night lighting, on a timer`,
    criteria: ['launch/1 2-2 Winch log', 'launch/2 3-3 Night lighting, on a timer'],
  },
  prose: {
    file: 'notes/buoys.txt',
    text: `Buoys mark the channel. Each buoy should report its position once an
hour. It may skip a report in a storm. The chart must show a lost buoy in red.`,
    criteria: [
      'buoys/1 1-2 Each buoy should report its position once an hour. It may skip a report in a storm.',
      'buoys/2 2-2 The chart must show a lost buoy in red.',
    ],
  },
};
