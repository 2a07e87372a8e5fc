// A class list as it is read, with a choice over each column and a tick for each row.
import type { JSX } from 'preact';
import { type ClassList, firstEntries } from '../../../make/class/list.js';
import { abreast, ROLES, type Role } from '../../../make/class/words.js';
import { Button } from '../parts/controls.js';
import { classList } from '../state/names.js';
import { update } from '../state/work.js';
import { say } from '../words.js';

/** Only one column holds tables, and only one levels, unless children stand side by side. */
function choose(roles: readonly Role[], column: number, role: Role): void {
  const isTaken = (other: Role): boolean =>
    abreast(roles) === 1 && other === role && (role === 'table' || role === 'level');
  update(classList, { columns: roles.map((other) => (isTaken(other) ? '-' : other)).with(column, role) });
}

/** What the first child's sheet would say, under each reading. */
function Question({ list }: { list: ClassList }): JSX.Element {
  return (
    <div class="notice question" role="status">
      <p>{say('which-is-right')}</p>
      {list.doubt?.readings.map((columns) => {
        const children = firstEntries(list, columns).map(({ name, table }) =>
          table ? say('name-at-table', { name, table }) : name,
        );
        return (
          <Button onClick={() => update(classList, { columns })}>
            {children.length > 1 ? say('side-by-side', { names: children.join(' · ') }) : children[0]}
          </Button>
        );
      })}
    </div>
  );
}

export function ClassTable({ list }: { list: ClassList }): JSX.Element {
  const { roles, headings, rows, doubt } = list;
  const tick = (key: string, isChild: boolean): void =>
    update(classList, { ticks: { ...classList.get().ticks, [key]: isChild } });
  const classOf = (column: number): string =>
    doubt?.columns.includes(column) ? 'unclear' : roles[column] === '-' ? 'unused' : '';
  return (
    <>
      {doubt && <Question list={list} />}
      <div id="class-table">
        <table aria-label={say('class-list')}>
          <thead>
            <tr>
              <td />
              {roles.map((role, column) => (
                <th scope="col" class={classOf(column)}>
                  <select
                    aria-label={headings[column] || say('column-number', { number: column + 1 })}
                    value={role}
                    onChange={(event) => choose(roles, column, event.currentTarget.value as Role)}
                  >
                    {ROLES.map((each) => (
                      <option value={each}>{say(`column.${each}`)}</option>
                    ))}
                  </select>
                  {headings[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, fields, entry, isChild, canBeChild }) => (
              <tr key={key} class={isChild ? undefined : 'unused'}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={entry.name || fields.join(' ')}
                    checked={isChild}
                    disabled={!canBeChild}
                    onChange={(event) => tick(key, event.currentTarget.checked)}
                  />
                </td>
                {roles.map((_, column) => (
                  <td class={classOf(column)}>{fields[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
