export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name }).click();
export const clockField = (page) => page.getByLabel('Clock, from one o’clock');
