import type { JSX } from "preact";
import { counted, times } from "../../base/lists.js";
import { opening, type TableFile } from "../../tables/cells.js";
import type { TableChoices, TableReading } from "../../tables/read.js";
import { ROLES, type Role } from "../../tables/roles.js";
import { asCell, leadIn } from "../document/new-rows.js";
import { readingOf } from "../document/pasting.js";
import { capitalised } from "../widgets/words.js";
import { Check, Choice } from "./controls.js";

const SAMPLES = 6;

interface ReadingProps {
  source: TableFile;
  reading: TableReading;
  choices: TableChoices;
  onChange(choices: TableChoices): void;
}

/** Which table to take, and what each of its columns is. */
export function ReadingControls({ source, reading, choices, onChange }: ReadingProps): JSX.Element {
  const { tables, form, columns, rows } = reading;
  const { headingWords } = choices;
  const canJoin = readingOf(source).tables.filter(({ isRead }) => isRead).length > 1;
  const read = tables.flatMap(({ isRead }, i) => (isRead ? String(i + 1) : []));
  const titles = tables.map(
    ({ title, rowCount }, i) => [String(i + 1), `${opening(title)} (${counted(rowCount, "row")})`] as const,
  );
  const hasNumbers =
    choices.numbers || form === "numbered" || (form !== "cells" && rows.some(({ text }) => leadIn(text)));

  return (
    <>
      <div class="choices">
        {tables.length > 1 && (
          <Choice
            label="Table"
            value={read.length === 1 ? read.join() : ""}
            options={canJoin ? [["", "All of them, as one"], ...titles] : titles}
            onChange={(number) => onChange({ headingWords, table: number ? asCell(number) : undefined })}
          />
        )}
        {hasNumbers && (
          <Choice
            label="The numbers are"
            value={choices.numbers ?? (form === "numbered" ? "rolls" : "text")}
            options={[
              ["rolls", "Rolls"],
              ["text", "Part of the words"],
            ]}
            onChange={(value) =>
              onChange({ ...choices, roles: undefined, numbers: value === "rolls" ? "rolls" : "text" })
            }
          />
        )}
      </div>
      {columns.length > 0 && <Columns columns={columns} onChange={(roles) => onChange({ ...choices, roles })} />}
      {(form === "cells" || form === "lines") && (
        <Check
          isOn={choices.hasHeadings ?? columns.some(({ heading }) => heading)}
          onChange={(hasHeadings) => onChange({ ...choices, hasHeadings })}
        >
          The first row is headings
        </Check>
      )}
    </>
  );
}

/** A table has one column of rolls or one of weights, so choosing one frees any other. */
function withRole(roles: readonly Role[], index: number, role: Role): Role[] {
  const isShare = (each: Role): boolean => each === "roll" || each === "weight";
  const freed = (other: Role): Role => (other === "roll" ? "left out" : "text");
  return roles.map((other, i) => (i === index ? role : isShare(role) && isShare(other) ? freed(other) : other));
}

function Columns({
  columns,
  onChange,
}: Pick<TableReading, "columns"> & { onChange(roles: Role[]): void }): JSX.Element {
  const roles = columns.map(({ role }) => role);
  const length = columns[0]?.cells.length ?? 0;
  return (
    <div class="import-columns">
      <table>
        <caption>What each column is</caption>
        <thead>
          <tr>
            {columns.map(({ heading, role }, i) => (
              <th key={i} class="field" data-role={role}>
                <select
                  aria-label={`What ${heading || `column ${i + 1}`} is`}
                  value={role}
                  onChange={(event) => onChange(withRole(roles, i, event.currentTarget.value as Role))}
                >
                  {ROLES.map((each) => (
                    <option key={each} value={each}>
                      {capitalised(each)}
                    </option>
                  ))}
                </select>
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {times(Math.min(SAMPLES, length), (row) => (
            <tr key={row}>
              {columns.map(({ cells, role }, i) => (
                <td key={i} data-role={role}>
                  {opening(cells[row] ?? "")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {length > SAMPLES && <p class="hint">And {counted(length - SAMPLES, "more row")}.</p>}
    </div>
  );
}
